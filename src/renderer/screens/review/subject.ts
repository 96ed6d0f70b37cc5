import type { Review } from '../../../core/coach/review.ts';
import type { SharedGame } from '../../../core/codes.ts';
import type { Game } from '../../../games/game.ts';
import type { Level } from '../../../games/levels.ts';
import { type Replay, replay } from '../../../games/play.ts';
import { games } from '../../../games/registry.ts';
import { unwrap } from '../../../base/result.ts';
import type { Seat, Winner } from '../../../games/seats.ts';
import { counted } from '../../../games/words.ts';
import type { ListedMove } from '../../../shared/match-view.ts';
import { listMoves } from '../../../shared/positions.ts';
import type { BoardView } from '../../boards/look.ts';
import { ask } from '../../bridge.ts';
import { boardSeats, namesOf, ownSeat } from '../study/seats.ts';
import { resultInWords } from '../study/words.ts';

/** A game that is being looked at: one of the user's own, or one that came from outside. */
export interface Subject {
  readonly shared: SharedGame;
  readonly name: string;
  readonly game: Game;
  readonly played: Replay;
  readonly moves: readonly ListedMove[];
  readonly seats: BoardView['seats'];
  readonly ownSeat: Seat | null;
  /** The computer's, if it played. */
  readonly level: Level | undefined;
  readonly winner: Winner | null;
  /** How it went, in a few words. */
  readonly outcome: string;
  readonly storedReview: Review | null;
}

/** `source` is the id of a finished game, or a game that has been checked. */
export async function loadSubject(source: number | SharedGame): Promise<Subject> {
  const saved = typeof source === 'number' ? await ask('getGame', { savedId: source }) : null;
  const shared = saved?.game ?? (source as SharedGame);
  const game = games[shared.gameId];
  const played = unwrap(replay(game, shared.setup, shared.moves));
  const { winner, scores } = played.state;
  const seats = boardSeats(game, saved?.seats);
  const ending = saved?.ending ?? (winner === null ? null : { how: 'played-out' as const, winner });
  const score = game.keepsScore && winner !== null ? `, ${Math.max(...scores)} to ${Math.min(...scores)}` : '';
  const unfinished =
    shared.moves.length === 0 ? 'No moves yet' : `Unfinished, ${counted(shared.moves.length, 'move')} in`;
  return {
    shared,
    name: saved?.name ?? game.notation.nameOf(shared.setup),
    game,
    played,
    moves: listMoves(game, played),
    seats,
    ownSeat: saved && ownSeat(saved.seats),
    level: saved?.seats.flatMap(({ player }) => (player.kind === 'computer' ? [player.level] : [])).at(0),
    winner: ending?.winner ?? null,
    outcome: ending ? resultInWords(ending, namesOf(seats)) + score : unfinished,
    storedReview: saved?.review ?? null,
  };
}

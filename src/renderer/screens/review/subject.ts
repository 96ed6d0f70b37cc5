import type { Message } from '../../../base/message.ts';
import { type AnnotatedGame, annotatedGameOf } from '../../../core/annotated-game.ts';
import type { SharedGame } from '../../../core/codes.ts';
import type { Ending } from '../../../core/match/record.ts';
import { dayAt } from '../../../core/progress/days.ts';
import type { Game } from '../../../games/game.ts';
import type { Level } from '../../../games/levels.ts';
import { type Replay, replay } from '../../../games/play.ts';
import { games } from '../../../games/registry.ts';
import { unwrap } from '../../../base/result.ts';
import { forEachSeat, type Seat } from '../../../games/seats.ts';
import type { FinishedGame } from '../../../shared/calls/games.ts';
import type { ListedMove } from '../../../shared/match-view.ts';
import { listMoves } from '../../../shared/positions.ts';
import type { BoardView } from '../../boards/look.ts';
import { ask } from '../../bridge.ts';
import { say, t } from '../../words.ts';
import { boardSeats, namesOf, ownSeat } from '../study/seats.ts';
import { resultInWords } from '../study/words.ts';

/** A game that is being looked at: one of the user's own, or one that came from outside. */
export interface Subject {
  readonly shared: SharedGame;
  readonly annotated: AnnotatedGame;
  readonly name: Message;
  readonly game: Game;
  readonly played: Replay;
  readonly moves: readonly ListedMove[];
  readonly seats: BoardView['seats'];
  readonly ownSeat: Seat | null;
  /** The computer's, if it played. */
  readonly level: Level | undefined;
  /** Null if it is unfinished. */
  readonly ending: Ending | null;
  readonly storedReview: FinishedGame['review'];
}

/** `source` is the id of a finished game, or a game that has been checked. */
export async function loadSubject(source: number | SharedGame, read?: AnnotatedGame): Promise<Subject> {
  const saved = typeof source === 'number' ? await ask('getGame', { savedId: source }) : null;
  const shared = saved?.game ?? (source as SharedGame);
  const game = games[shared.gameId];
  const played = unwrap(replay(game, shared.setup, shared.moves));
  const { winner } = played.state;
  const details = saved && {
    names: forEachSeat((seat) => say(saved.seats[seat].name)),
    date: dayAt(saved.finishedAt),
    winner: saved.ending.winner,
  };
  const annotated = read ?? { ...annotatedGameOf(shared), ...details };
  const sides = boardSeats(game, saved?.seats);
  return {
    shared,
    annotated,
    name: saved?.name ?? game.notation.nameOf(shared.setup),
    game,
    played,
    moves: listMoves(game, played),
    seats: forEachSeat((seat) => ({ ...sides[seat], name: annotated.names[seat] ?? sides[seat].name })),
    ownSeat: saved && ownSeat(saved.seats),
    level: saved?.seats.flatMap(({ player }) => (player.kind === 'computer' ? [player.strength.level] : [])).at(0),
    ending: saved?.ending ?? (winner === null ? null : { how: 'played-out', winner }),
    storedReview: saved?.review ?? null,
  };
}

/** How the game went, in a few words. */
export function outcomeInWords({ game, played, seats, moves, ending }: Subject): string {
  if (!ending) return moves.length === 0 ? t('review-no-moves') : t('review-unfinished', { count: moves.length });
  const { winner, scores } = played.state;
  const result = resultInWords(ending, namesOf(seats));
  if (!game.keepsScore || winner === null) return result;
  return t('review-result-with-scores', { result, higher: Math.max(...scores), lower: Math.min(...scores) });
}

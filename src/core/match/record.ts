import type { Choices, GameState } from '../../games/game.ts';
import type { Level } from '../../games/levels.ts';
import { type Replay, replay } from '../../games/play.ts';
import { type GameId, games } from '../../games/registry.ts';
import { unwrap } from '../../base/result.ts';
import { opponentOf, type Pair, type Seat, SEATS, type Winner } from '../../games/seats.ts';
import type { Day } from '../progress/days.ts';
import type { UnrankedReason } from './unranked.ts';

export type Player =
  | { readonly kind: 'user'; readonly userId: number }
  | { readonly kind: 'guest' }
  | { readonly kind: 'computer'; readonly level: Level };

export interface TimedMove {
  readonly move: string;
  /** Its player's thinking time since their last move that stands. */
  readonly ms: number;
}

export interface Ending {
  readonly how: 'played-out' | 'resigned' | 'abandoned';
  readonly winner: Winner;
}

/** A whole game, finished or not. History, saving, replay, review and sharing all follow from it. */
export interface GameRecord {
  readonly gameId: GameId;
  /** What the player asked for, which "Play again" asks for once more. */
  readonly choices: Choices;
  /** What the choices came to, with the board as it was dealt. */
  readonly setup: Choices;
  readonly players: Pair<Player>;
  readonly moves: readonly TimedMove[];
  /** Each seat's thinking time, with the present turn and any undone moves. */
  readonly spentMs: Pair<number>;
  /** Master's time for a move, fixed when the game starts. */
  readonly masterMs: number;
  readonly ending: Ending | null;
  /** The first reason that the game stopped being ranked. It is never cleared. */
  readonly unranked: UnrankedReason | null;
  /** Set if this is that day's daily board. */
  readonly day?: Day;
}

export const isPerson = (player: Player): boolean => player.kind !== 'computer';

export const seatsOfPeople = (players: Pair<Player>): Seat[] => SEATS.filter((seat) => isPerson(players[seat]));

export function seatOfUser(players: Pair<Player>, userId: number): Seat | null {
  return SEATS.find((seat) => players[seat].kind === 'user' && players[seat].userId === userId) ?? null;
}

export function replayRecord({ gameId, setup, moves }: Pick<GameRecord, 'gameId' | 'setup' | 'moves'>): Replay {
  const played = moves.map(({ move }) => move);
  return unwrap(replay(games[gameId], setup, played));
}

/** The position after `ply` moves. */
export const stateAfter = ({ start, steps }: Replay, ply: number): GameState =>
  ply === 0 ? start : steps[ply - 1].state;

/** What a game is called in lists and headings. */
export const nameOfGame = ({ gameId, setup, day }: Pick<GameRecord, 'gameId' | 'setup' | 'day'>): string =>
  day ? `Daily ${games[gameId].name}` : games[gameId].notation.nameOf(setup);

const MOVES_THAT_COMMIT = 3;

/** A ranked game that a user walks away from after their third move is a loss. Any other just goes: null. */
export function abandon(record: GameRecord, userId: number): GameRecord | null {
  const seat = seatOfUser(record.players, userId);
  if (seat === null || record.unranked) return null;
  const ownMoves = replayRecord(record).steps.filter((step) => step.seat === seat).length;
  return ownMoves < MOVES_THAT_COMMIT ? null : { ...record, ending: { how: 'abandoned', winner: opponentOf(seat) } };
}

type Seating = Pick<GameRecord, 'gameId' | 'players' | 'day'>;

/** A user keeps one unfinished game of each kind, and beside it a daily board and one between two computers. */
export const shareAPlace = (a: Seating, b: Seating): boolean =>
  a.gameId === b.gameId && a.players.some(isPerson) === b.players.some(isPerson) && !a.day === !b.day;

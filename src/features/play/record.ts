import type { Day } from '../../base/days.ts';
import { message, type Message } from '../../base/message.ts';
import { unwrap } from '../../base/result.ts';
import type { Choices, GameState } from '../../games/game.ts';
import type { Strength } from '../../games/levels.ts';
import { replay, type Replay } from '../../games/play.ts';
import { games, type GameId } from '../../games/registry.ts';
import { SEATS, type Pair, type Seat, type Winner } from '../../games/seats.ts';
import type { HandicapInPlay } from './handicap.ts';
import type { TimeControl } from './time-control.ts';

export type Player =
  | { readonly kind: 'user'; readonly userId: number }
  | { readonly kind: 'guest'; readonly name?: string }
  | { readonly kind: 'computer'; readonly strength: Strength };

/** Why a game is played. policy.ts says what follows from each. The names are stored. */
export const OCCASIONS = ['casual', 'daily', 'watched', 'evening', 'ladder', 'correspondence'] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** What a player can do in a running game that is not playing it alone. A copy could be analysed elsewhere. */
const HELPS = ['undo', 'hint', 'analysis', 'copied'] as const;
export type Help = (typeof HELPS)[number];

/** The names are stored, and each has a message `unranked-NAME`. */
export const UNRANKED_REASONS = [
  ...HELPS,
  'guest',
  'watched',
  'custom-board',
  'chosen-position',
  'daily-repeat',
  'hurried-master',
  'practice',
  'unscreened-deal',
  'early-resignation',
  'handicap',
  'no-contest',
  'by-message',
] as const;
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

export interface TimedMove {
  readonly move: string;
  /** Its player's thinking time since their last move that stands. */
  readonly ms: number;
}

/** A game is `abandoned` by starting another in its place, or as a draw when neither side would capture anything. */
export const ENDINGS = ['played-out', 'resigned', 'abandoned', 'out-of-time'] as const;

export interface Ending {
  readonly how: (typeof ENDINGS)[number];
  readonly winner: Winner;
}

/** A whole game, finished or not. History, saving, replay, review and sharing all follow from it. */
export interface GameRecord {
  readonly gameId: GameId;
  readonly occasion: Occasion;
  /** What the player asked for, which "Play again" asks for once more. */
  readonly choices: Choices;
  /** What the choices came to, with the board as it was dealt. */
  readonly setup: Choices;
  readonly players: Pair<Player>;
  readonly moves: readonly TimedMove[];
  /** How many of the first moves were given, and not played. */
  readonly startPly: number;
  /** Whether they were drawn from the list of even starts, and not chosen. */
  readonly isEvenStart?: true;
  readonly clock?: TimeControl;
  /** Each seat's thinking time, with the present turn and any undone moves. */
  readonly spentMs: Pair<number>;
  /** Master's time for a move, fixed when the game starts. */
  readonly masterMs: number;
  readonly ending: Ending | null;
  /** The first reason that the game stopped being ranked. It is never cleared. */
  readonly unranked: UnrankedReason | null;
  /** Whether any help was really taken, where `unranked` may only say that it was on offer. */
  readonly isHelped?: true;
  /** Which day's board a daily game is. */
  readonly day?: Day;
  /** In a game by message, what its letters call it. */
  readonly letterKey?: number;
  /** Its head start is in the set-up too. */
  readonly handicap?: HandicapInPlay;
}

export const isPerson = (player: Player): boolean => player.kind !== 'computer';

export const seatsOfPeople = (players: Pair<Player>): Seat[] => SEATS.filter((seat) => isPerson(players[seat]));

/** In a game by message, the guest is the one who is far away. */
export const farSeatOf = ({ occasion, players }: Pick<GameRecord, 'occasion' | 'players'>): Seat | null =>
  occasion === 'correspondence' ? (players[0].kind === 'guest' ? 0 : 1) : null;

export const userIdsOf = (players: Pair<Player>): number[] =>
  players.flatMap((player) => (player.kind === 'user' ? [player.userId] : []));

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
export const nameOfGame = ({ gameId, setup, day }: Pick<GameRecord, 'gameId' | 'setup' | 'day'>): Message =>
  day ? message('daily-game', { game: games[gameId].name }) : games[gameId].notation.nameOf(setup);

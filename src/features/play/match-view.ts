import type { LeaderboardId, Performance } from '../leaders/leaderboards.ts';
import type { Character } from '../ladder/cast.ts';
import type { LadderStar } from '../ladder/climb.ts';
import type { ClockReading } from './clock.ts';
import type { HandicapInPlay } from './handicap.ts';
import type { Ending, Occasion, Player, UnrankedReason } from './record.ts';
import type { Countdown } from './time-control.ts';
import type { Day } from '../../base/days.ts';
import type { Message } from '../../base/message.ts';
import type { GameState, Name, Step } from '../../games/game.ts';
import type { GameId } from '../../games/registry.ts';
import type { Pair, Seat } from '../../games/seats.ts';
import type { Avatar } from '../accounts/avatars.ts';

export interface SeatView {
  readonly player: Player;
  /** A person's name, "Guest", or a character's name. */
  readonly name: Name;
  /** Null for a nameless guest. */
  readonly avatar: Avatar | Character | null;
}

/** A position with the move that led to it, as players may know them. */
export interface Position<State extends GameState = GameState, Effects = unknown> {
  readonly state: State;
  /** How many moves have been played. */
  readonly ply: number;
  readonly lastStep: Step<State, Effects> | null;
  /** What the move before the last did. */
  readonly earlierEffects?: Effects;
}

export interface ListedMove {
  readonly seat: Seat;
  readonly move: string;
  readonly label: Message;
  /** See `Notation.events`. */
  readonly events?: readonly string[];
}

/** A player's row on the leaderboard that this game counts for. */
export interface OwnBest {
  readonly board: LeaderboardId;
  readonly best: Performance;
  readonly rank: number;
  /** Whose row it is, where two people play. */
  readonly holder: string | null;
  /** Whether this very game set that best. */
  readonly isNewBest: boolean;
}

/** A user's rating after a game, and how far that game moved it. */
export interface RatingChange {
  readonly rating: number;
  readonly change: number;
  /** How many rated games of this kind they have now played. */
  readonly number: number;
}

/** All that the window knows of the present match. It is read-only, and holds no seed. */
export interface MatchView {
  /** Sent back with a move, so that a move meant for another position is refused. */
  readonly revision: number;
  /** Where the game is stored; null when two computers play with nobody logged in. */
  readonly savedId: number | null;
  readonly gameId: GameId;
  readonly name: Message;
  readonly occasion: Occasion;
  readonly seats: Pair<SeatView>;
  readonly isPaused: boolean;
  /** Null while paused: a paused game hides its board. */
  readonly position: Position | null;
  readonly scores: Pair<number>;
  /** Empty while paused. */
  readonly history: readonly ListedMove[];
  /** What has just happened, a message for each sentence. */
  readonly narration: readonly Message[];
  /** Null while paused or over. */
  readonly turn: Seat | null;
  readonly clock: ClockReading;
  /** Null in a game without a clock. */
  readonly countdown: Countdown | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly unranked: UnrankedReason | null;
  readonly handicap: HandicapInPlay | null;
  /** What the game's rules allow now. Advice is analysis or a copy. */
  readonly help: { readonly undo: boolean; readonly hint: boolean; readonly advice: boolean };
  readonly isResignationRated: boolean;
  readonly ending: Ending | null;
  /** First place on the leaderboard that a running game counts for. */
  readonly toBeat: { readonly name: string; readonly best: Performance } | null;
  readonly ownBest: OwnBest | null;
  /** For each user's seat, once a ranked game is over. */
  readonly ratingChanges: Pair<RatingChange | null>;
  /** In a game by message: who is far away, and whether there is a letter to send them. */
  readonly far: { readonly seat: Seat; readonly hasNews: boolean } | null;
  /** Once a game on the ladder is over: its rung, the stars won there so far, and the rung to play now. */
  readonly ladder: { readonly rung: number; readonly stars: readonly LadderStar[]; readonly next: number } | null;
  /** Set on a daily board. `rank` is this game's place on the day's leaderboard, once that has a rival on it. */
  readonly daily: { readonly day: Day; readonly rank: number | null } | null;
}

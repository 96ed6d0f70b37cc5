import type { Streak } from '../../base/days.ts';
import type { Tally } from '../../games/ladder.ts';
import type { Pair } from '../../games/seats.ts';
import type { Avatar } from '../accounts/avatars.ts';
import { takes } from '../call.ts';
import type { Climb } from '../ladder/climb.ts';
import type { LeaderboardId, Performance } from '../leaders/leaderboards.ts';
import { gameIdSchema, idSchema, playersSchema } from '../schemas.ts';

export interface Tallies {
  readonly ranked: Tally;
  /** Ranked and unranked together. */
  readonly all: Tally;
}

export interface Rival extends Tallies {
  readonly userId: number;
  readonly name: string;
  readonly avatar: Avatar;
}

/** A user's rating after their `number`th ranked game. */
export interface RatingPoint {
  readonly number: number;
  readonly rating: number;
  /** In milliseconds since 1970. */
  readonly ratedAt: number;
}

export interface BestResult {
  readonly board: LeaderboardId;
  readonly best: Performance;
  readonly rank: number;
}

/** How a user has done at one game. */
export interface Profile {
  readonly rating: number;
  readonly isProvisional: boolean;
  /** Null before the first ranked game. */
  readonly peakRating: number | null;
  /** Evenly spaced, from the rating that they began with to the latest. Empty before the first ranked game. */
  readonly history: readonly RatingPoint[];
  /** The rung of the ladder to play now. */
  readonly nextRung: number;
  /** Of ranked wins. */
  readonly streak: Streak;
  readonly total: Tallies;
  /** Those that have been played, the strongest first. */
  readonly rungs: readonly (Tallies & { readonly rung: number })[];
  /** The most played first. */
  readonly rivals: readonly Rival[];
  /** Those who were played by message, which is never ranked. */
  readonly correspondents: readonly { readonly name: string; readonly tally: Tally }[];
  /** Against guests, and users who have been deleted. */
  readonly guests: Tallies;
  readonly bests: readonly BestResult[];
}

export const profileCalls = {
  /** The logged-in user's, unless another is named. */
  getProfile: takes({ gameId: gameIdSchema, userId: idSchema.optional() }).gives<Profile>(),
  /** Null for a guest, a computer, or a user who is still placing. */
  getRatings: takes({ gameId: gameIdSchema, players: playersSchema }).gives<Pair<number | null>>(),
  getClimb: takes({ gameId: gameIdSchema }).gives<Climb>(),
};

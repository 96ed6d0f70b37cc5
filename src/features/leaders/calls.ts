import { z } from 'zod';
import { type LeaderboardId, MEASURES, OPPONENTS, type Performance } from './leaderboards.ts';
import type { Avatar } from '../accounts/avatars.ts';
import type { Household } from './household.ts';
import { gameIdSchema } from '../schemas.ts';
import { takes } from '../call.ts';

export interface LeaderboardRow extends Performance {
  /** Equal results share a rank. */
  readonly rank: number;
  readonly userId: number;
  readonly name: string;
  readonly avatar: Avatar;
  /** In milliseconds since 1970. */
  readonly achievedAt: number;
}

export interface Leaderboard {
  /** The best first. */
  readonly rows: readonly LeaderboardRow[];
  /** The logged-in user's. */
  readonly ownRow: LeaderboardRow | null;
}

export const leaderboardCalls = {
  /** Everybody, at one game or at all of them together. */
  getHousehold: takes({ gameId: gameIdSchema.optional() }).gives<Household>(),
  /** The game's headline board, then each other main board that has a row. */
  listLeaderboards: takes({ gameId: gameIdSchema }).gives<LeaderboardId[]>(),
  getLeaderboard: takes({
    gameId: gameIdSchema,
    variant: z.string().max(32),
    opponent: z.enum(OPPONENTS),
    measure: z.enum(MEASURES).optional(),
  }).gives<Leaderboard>(),
};

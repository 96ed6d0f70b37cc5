import { z } from 'zod';
import type { Stars } from '../../core/progress/stars.ts';
import { gameIdSchema, idSchema } from '../schemas.ts';
import { takes, takesNothing } from './call.ts';

/** A user's best game on one daily board. */
export interface DailyBest {
  readonly savedId: number;
  readonly stars: Stars;
}

export interface EarnedAchievement {
  readonly id: string;
  /** The first game that earned it. */
  readonly savedId: number;
  readonly earnedAt: number;
}

export interface AchievementsSoFar {
  readonly earned: readonly EarnedAchievement[];
  /** False while there may be games left to look through. */
  readonly isComplete: boolean;
}

export const starCalls = {
  /** Of the daily board that is on the table, so that none is told before its board has been seen. */
  getPar: takesNothing.gives<number>(),
  /** Null unless the user has played that day's board to its end. */
  getDailyBest: takes({ gameId: gameIdSchema, day: z.iso.date() }).gives<DailyBest | null>(),
  /** Copies the day, the stars and the margin, and nothing of the board. */
  copyDailyResult: takes({ savedId: idSchema }).gives(),
};

export const achievementCalls = {
  /** Each call looks through a few more of the user's games. */
  getAchievements: takes({ userId: idSchema }).gives<AchievementsSoFar>(),
};

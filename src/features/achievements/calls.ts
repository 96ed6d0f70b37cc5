import { idSchema } from '../schemas.ts';
import { takes } from '../call.ts';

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

export const achievementCalls = {
  /** Each call looks through a few more of the user's games. */
  getAchievements: takes({ userId: idSchema }).gives<AchievementsSoFar>(),
};

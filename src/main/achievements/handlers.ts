import { refusal } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import type { achievementCalls } from '../../features/achievements/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../data/store.ts';
import type { BackgroundWork } from '../workers/background-work.ts';

export const GAMES_A_CALL = 200;

/** Games are looked through only while a screen asks, so a launch and the end of a game pay nothing for it. */
export const achievementHandlers = (
  store: Store,
  accounts: Accounts,
  background: BackgroundWork,
): Handlers<typeof achievementCalls> => ({
  getAchievements({ userId }) {
    accounts.requireUserId();
    if (!store.users.find(userId)) throw refusal('no-such-user');
    const { achievements } = store;
    return background.run(async (runJob) => {
      const showings = achievements.unexamined(userId, GAMES_A_CALL);
      let examined = 0;
      if (showings.length > 0) {
        const held = achievements.earnedBy(userId).map(({ id }) => id);
        const earned = await runJob('findAchievements', { showings, held });
        achievements.addExamined(
          userId,
          earned.map((ids, index) => ({ savedId: showings[index].savedId, earned: ids })),
        );
        examined = earned.length;
      }
      return {
        earned: achievements.earnedBy(userId),
        isComplete: examined === showings.length && examined < GAMES_A_CALL,
      };
    });
  },
});

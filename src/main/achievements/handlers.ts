import { crc32 } from 'node:zlib';
import { addDays, WEEK } from '../../base/days.ts';
import { refusal } from '../../base/result.ts';
import type { SeatedGame } from '../../features/achievements/achievements.ts';
import type { achievementCalls, EarnedAchievement } from '../../features/achievements/calls.ts';
import type { Handlers } from '../../features/call.ts';
import type { UserResult } from '../../features/profile/results.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../store.ts';
import type { BackgroundWork } from '../workers/background-work.ts';

export const GAMES_A_CALL = 200;

/** What a user's first `count` games have earned. `mark` shows whether those are still their first games. */
interface Examined {
  readonly count: number;
  readonly mark: number;
  readonly earned: readonly EarnedAchievement[];
}

const markOfGames = (results: readonly UserResult[]): number =>
  crc32(Float64Array.from(results, ({ game }) => game.id));

function seatedGameOf({ games, dailyTries }: Store, { userId, game, seat, rating }: UserResult): SeatedGame[] {
  const [record, { gameId, day = '' }] = [games.find(game.id), game];
  const playedOut = game.isDailyTry ? dailyTries.daysPlayedOut(gameId, userId) : [];
  const daysOfWeekPlayed = playedOut.filter((each) => each <= day && each > addDays(day, -WEEK)).length;
  return record
    ? [{ record, seat, ratedGames: rating?.number ?? 0, winsInARow: rating?.streak ?? 0, daysOfWeekPlayed }]
    : [];
}

/** Games are looked through only while a screen asks, so a launch and the end of a game pay nothing for it. */
export const achievementHandlers = (
  store: Store,
  accounts: Accounts,
  background: BackgroundWork,
): Handlers<typeof achievementCalls> => {
  // The cache may keep nothing, as on a full disk, and each call must still get further than the last.
  const remembered = new Map<number, Examined>();

  function examinedOf(userId: number, results: readonly UserResult[]): Examined {
    const known = remembered.get(userId) ?? store.cache.get<Examined>(['achievements', userId]);
    return known?.mark === markOfGames(results.slice(0, known?.count)) ? known : { count: 0, mark: 0, earned: [] };
  }

  return {
    getAchievements({ userId }) {
      accounts.requireUserId();
      if (!store.users.find(userId)) throw refusal('no-such-user');
      return background.run(async (runJob) => {
        const results = store.results.of(userId, null);
        const before = examinedOf(userId, results);
        const next = results.slice(before.count, before.count + GAMES_A_CALL);
        const played = next.flatMap((result) => seatedGameOf(store, result));
        if (next.length === 0 || played.length < next.length) return { earned: before.earned, isComplete: true };

        const found = await runJob('findAchievements', { played, held: before.earned.map(({ id }) => id) });
        const newly = found.flatMap((ids, index) =>
          ids.map((id) => ({ id, savedId: next[index].game.id, earnedAt: next[index].game.updatedAt })),
        );
        const count = before.count + found.length;
        const after = { count, mark: markOfGames(results.slice(0, count)), earned: [...before.earned, ...newly] };
        remembered.set(userId, after);
        store.cache.put(['achievements', userId], after);
        return { earned: after.earned, isComplete: count === results.length };
      });
    },
  };
};

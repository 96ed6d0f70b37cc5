import type { GameRecord } from '../../features/play/record.ts';
import { isDailyDeal } from '../../features/daily/daily.ts';
import type { Day } from '../../base/days.ts';
import { refusal } from '../../base/result.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../data/store.ts';

/** Refuses a daily deal that has come as a seed or a code, while the user's ranked try at it is still to be decided. */
export type DailyGuard = (game: Pick<GameRecord, 'gameId' | 'setup'>) => void;

export function dailyGuard(store: Store, accounts: Accounts, today: () => Day): DailyGuard {
  return ({ gameId, setup }) => {
    const { userId } = accounts;
    if (userId === null) return;
    const running = store.games
      .waitingFor(userId)
      .flatMap(({ record }) => (record.gameId === gameId && record.day && !record.unranked ? [record.day] : []));
    const untried = store.dailyTries.find({ gameId, day: today() }, userId) ? [] : [today()];
    if ([...running, ...untried].some((day) => isDailyDeal(store.dailyTries.dealOf({ gameId, day }), setup))) {
      throw refusal('daily-deal-withheld');
    }
  };
}

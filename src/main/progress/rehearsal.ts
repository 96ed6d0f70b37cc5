import type { GameRecord } from '../../core/match/record.ts';
import { isDailyDeal } from '../../core/progress/daily.ts';
import type { Day } from '../../core/progress/days.ts';
import { Refusal } from '../../games/result.ts';
import type { Store } from '../store/store.ts';

/** Refuses a daily deal that has come as a seed or a code, while the user's ranked try at it is still to be decided. */
export function refuseRehearsal(
  store: Store,
  userId: number,
  today: Day,
  { gameId, setup }: Pick<GameRecord, 'gameId' | 'setup'>,
): void {
  const running = store.games
    .unfinishedOf(userId)
    .flatMap(({ record }) => (record.gameId === gameId && record.day && !record.unranked ? [record.day] : []));
  const undecided = store.dailyTries.find({ gameId, day: today }, userId) ? running : [...running, today];
  if (undecided.some((day) => isDailyDeal({ gameId, day }, setup))) {
    throw new Refusal('That is the daily board. Play your own try at it first, from the home screen.');
  }
}

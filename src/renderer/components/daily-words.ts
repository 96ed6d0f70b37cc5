import { DAILY_LEVEL } from '../../core/progress/daily.ts';
import { capitalised } from '../../games/words.ts';
import type { DailyTry } from '../../shared/calls/daily.ts';

export const DAILY_RULE = `The same deal for everybody, against ${capitalised(DAILY_LEVEL)}. Your first try counts.`;

/** Why a try has no row on its day's leaderboard. */
export const WHY_NO_ROW: Readonly<Record<Exclude<DailyTry, 'ranked'>, string>> = {
  running: 'Your try is waiting for you.',
  unranked: 'Your try was unranked, so it is not on the leaderboard.',
  'given-up': 'You gave up your try, so it is not on the leaderboard.',
};

export function dailyAction(ownTry: DailyTry | null): string {
  if (ownTry === null) return "Play today's board";
  return ownTry === 'running' ? 'Resume your try' : 'Practise';
}

import { message, type Message } from '../../base/message.ts';
import { DAILY_LEVEL } from '../../features/daily/daily.ts';
import type { DailyTry } from '../../features/daily/calls.ts';
import { t } from '../ui/words.ts';

export const DAILY_RULE = message('daily-rule', { level: message(`level-${DAILY_LEVEL}`) });

/** Why a try has no row on its day's leaderboard. */
export const WHY_NO_ROW: Readonly<Record<Exclude<DailyTry, 'ranked'>, Message>> = {
  running: message('daily-try-running'),
  unranked: message('daily-try-unranked'),
  'given-up': message('daily-try-given-up'),
};

export function dailyAction(ownTry: DailyTry | null): string {
  if (ownTry === null) return t('daily-action-play');
  return ownTry === 'running' ? t('daily-action-resume') : t('daily-action-practise');
}

import { message, type Message } from '../../base/message.ts';
import type { DailyTry } from '../../features/daily/calls.ts';
import { DAILY_LEVEL } from '../../features/daily/daily.ts';
import { POINTS_FOR_TWO_STARS } from '../../features/daily/stars.ts';
import { titledName } from '../../features/ladder/cast.ts';
import type { GameId } from '../../games/registry.ts';
import { t } from '../ui/words.ts';

export const dailyRule = (gameId: GameId): Message =>
  message('daily-rule', { level: titledName(gameId, { level: DAILY_LEVEL }) });

export const starsRule = (): string => t('daily-stars-rule', { points: POINTS_FOR_TWO_STARS });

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

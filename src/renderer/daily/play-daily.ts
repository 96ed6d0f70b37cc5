import type { DailyId } from '../../features/daily/daily.ts';
import { ask, attempt } from '../bridge.ts';
import { showToast } from '../ui/toast.ts';
import { t } from '../ui/words.ts';
import { mayReplaceUnfinished, sitDown } from '../play/start-game.ts';

/** Starts or resumes a day's board. It can only displace another daily board, and asks before it does. */
export const playDaily = (daily: DailyId, isPast = false): Promise<boolean> =>
  sitDown(async () => {
    const { ownTry } = await ask('getDailyStandings', daily);
    const mayPlay = ownTry === 'running' || (await mayReplaceUnfinished({ gameId: daily.gameId, occasion: 'daily' }));
    return mayPlay && attempt(isPast ? 'playPastDaily' : 'playDaily', daily);
  });

export async function copyDailyResult(savedId: number): Promise<void> {
  if (await attempt('copyDailyResult', { savedId })) showToast(t('daily-copied'));
}

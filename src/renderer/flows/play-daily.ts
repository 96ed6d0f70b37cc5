import type { DailyId } from '../../core/progress/daily.ts';
import { ask, attempt } from '../bridge.ts';
import { mayReplaceUnfinished, sitDown } from './start-game.ts';

/** Starts or resumes a day's board. It can only displace another daily board, and asks before it does. */
export const playDaily = (daily: DailyId): Promise<boolean> =>
  sitDown(async () => {
    const { ownTry } = await ask('getDailyStandings', daily);
    const mayPlay = ownTry === 'running' || (await mayReplaceUnfinished({ gameId: daily.gameId, occasion: 'daily' }));
    return mayPlay && attempt('playDaily', daily);
  });

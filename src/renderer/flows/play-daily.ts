import { dailyPlayers } from '../../core/progress/daily.ts';
import type { GameId } from '../../games/registry.ts';
import { ask, attempt } from '../bridge.ts';
import { login } from '../state/login.ts';
import { goTo } from '../state/route.ts';
import { mayReplaceUnfinished } from './start-game.ts';

/** Starts or resumes today's board. It can only displace another daily board, and asks before it does. */
export async function playDaily(gameId: GameId): Promise<void> {
  const { today, ownTry } = await ask('getDaily', { gameId });
  const players = dailyPlayers(login.value.me?.id ?? 0);
  const mayPlay = ownTry === 'running' || (await mayReplaceUnfinished({ gameId, players, day: today }));
  if (mayPlay && (await attempt('playDaily', { gameId }))) goTo({ screen: 'game' });
}

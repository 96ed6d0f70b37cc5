import type { GameId } from '../../games/registry.ts';
import { ask, attempt } from '../bridge.ts';
import { goTo } from '../state/route.ts';
import { mayReplaceUnfinished } from './start-game.ts';

/** Starts or resumes today's board. It can only displace another daily board, and asks before it does. */
export async function playDaily(gameId: GameId): Promise<void> {
  const { ownTry } = await ask('getDaily', { gameId });
  const mayPlay = ownTry === 'running' || (await mayReplaceUnfinished({ gameId, occasion: 'daily' }));
  if (mayPlay && (await attempt('playDaily', { gameId }))) goTo({ screen: 'game' });
}

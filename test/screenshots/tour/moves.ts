import { Random } from '../../../src/base/random.ts';
import { createEngines } from '../../../src/games/engines.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { call, nextDecision } from '../../e2e/support/actions.ts';

const engines = createEngines();

/** Plays as `level` would, until the game has `moveCount` moves or is over. */
export async function playOn(page, level, moveCount = Infinity) {
  const thinking = { random: new Random(1), deadline: new Deadline(Infinity) };
  let view = await nextDecision(page);
  while (!view.ending && view.history.length < moveCount) {
    const move = engines[view.gameId].chooseMove(view.position.state, level, thinking);
    await call(page, 'play', { move, revision: view.revision });
    view = await nextDecision(page, view.revision);
  }
}

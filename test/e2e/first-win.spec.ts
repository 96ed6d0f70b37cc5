import { createEngines } from '../../src/games/engines.ts';
import { playMove, visibleState } from '../../src/games/play.ts';
import { Random } from '../../src/base/random.ts';
import { games } from '../../src/games/registry.ts';
import { unwrap } from '../../src/base/result.ts';
import { deadlineAfter, played } from '../unit/helpers.ts';
import { button, call, playToEnd, signUp, startGame, visit } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { makeMove } from './support/hands.ts';

const engines = createEngines();

/** Hard's move, which a fixed seed makes the same here as in the app. */
const hardsMove = (state, seed) =>
  engines.filler.chooseMove(visibleState(games.filler, state), 'hard', {
    random: new Random(seed),
    deadline: deadlineAfter(Infinity),
  });

/** A seed on whose deal the first player beats Hard by playing as Hard would. */
function winnableSeed() {
  for (let seed = 1; ; seed++) {
    let { state } = played(games.filler, { seed, fair: 2 });
    while (state.turn !== null) state = unwrap(playMove(games.filler, state, hardsMove(state, seed))).state;
    if (state.winner === 0) return seed;
  }
}

test('a new player beats Hard, and finds their time on the leaderboard after a restart', async ({ parlour }) => {
  const seed = winnableSeed();
  const { app, page, profile } = await parlour({ seed });
  await signUp(page, 'Ada');
  await visit(page, 'Leaders');
  await expect(page.getByText('First place is free')).toBeVisible();

  await startGame(page, 'Advanced Filler', 'Play the computer', ['Hard']);
  await expect(page).toHaveTitle("Filler - Ada's Turn");
  await playToEnd(page, (view) => makeMove(page, view, 'mouse', hardsMove(view.position.state, seed)));

  await expect(page).toHaveTitle('Game Over! Winner is Ada');
  const result = page.getByRole('region', { name: 'You win!' });
  const [, time] = /New best: (\d+:\d\d\.\d), rank 1/.exec(await result.innerText());
  await button(result, 'Leaderboard').click();
  const ownRow = (within) => within.getByRole('row', { name: `1 Ada (you) ${time}` });
  await expect(ownRow(page)).toBeVisible();
  await app.close();

  const again = await parlour({ profile });
  await visit(again.page, 'Leaders');
  await again.page.getByRole('radio', { name: 'Filler', exact: true }).check();
  await expect(ownRow(again.page)).toBeVisible();
  expect(await call(again.page, 'listUnfinished')).toEqual([]);
});

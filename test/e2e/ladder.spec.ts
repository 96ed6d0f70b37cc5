import { Random } from '../../src/base/random.ts';
import { createEngines } from '../../src/games/engines.ts';
import { deadlineAfter } from '../unit/helpers.ts';
import { button, call, playToEnd, region, signUp, visit } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { makeMove } from './support/hands.ts';

const { connect4 } = createEngines();

const hardsMove = ({ position }) =>
  connect4.chooseMove(position.state, 'hard', { random: new Random(1), deadline: deadlineAfter(Infinity) });

test('one click plays the next rung, a win leads on, and any rung can be chosen', async ({ parlour }) => {
  const { page } = await parlour({ seed: 1 });
  const opponent = async () => (await call(page, 'getMatch')).seats[1].player.strength;
  await signUp(page, 'Ada');
  await button(region(page, 'Connect 4'), 'Play rung 1').click();
  await region(page, 'Moves').waitFor();
  await playToEnd(page, (view) => makeMove(page, view, 'keyboard', hardsMove(view)));

  await button(region(page, 'You win!'), 'On to rung 2').click();
  await expect.poll(opponent).toEqual({ rung: 2 });
  await makeMove(page, await call(page, 'getMatch'), 'keyboard', '4');
  await expect.poll(async () => (await call(page, 'getMatch')).history.length).toBe(2);

  await visit(page, 'Play');
  await button(region(page, 'Connect 4'), 'Rung 1 of 20').click();
  await expect(button(page, /^Beginner, rated \d+, beaten$/)).toBeVisible();
  await button(page, /^Rung 15,/).click();
  await button(page, 'Give it up').click();
  await expect.poll(opponent).toEqual({ rung: 15 });
});

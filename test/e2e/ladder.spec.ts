import { Random } from '../../src/base/random.ts';
import { nameAt } from '../../src/features/ladder/cast.ts';
import { createEngines } from '../../src/games/engines.ts';
import { strengthAt } from '../../src/games/ladder.ts';
import { games } from '../../src/games/registry.ts';
import { deadlineAfter } from '../unit/helpers.ts';
import { say } from '../words.ts';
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
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(12);
  await button(region(page, 'Connect 4'), 'Play Pip').click();
  await region(page, 'Moves').waitFor();
  await playToEnd(page, (view) => makeMove(page, view, 'keyboard', hardsMove(view)));

  const { next } = await call(page, 'getClimb', { gameId: 'connect4' });
  await expect(region(page, 'You win!')).toContainText('Next star: Win moving second');
  await button(region(page, 'You win!'), `On to ${say(nameAt(next))}`).click();
  await expect.poll(opponent).toEqual(strengthAt(games.connect4.ladder, next));
  await makeMove(page, await call(page, 'getMatch'), 'keyboard', '4');
  await expect.poll(async () => (await call(page, 'getMatch')).history.length).toBe(2);

  await visit(page, 'Play');
  await expect(button(region(page, 'Connect 4'), `Play ${say(nameAt(next))}`)).toBeVisible();
  await button(region(page, 'Connect 4'), 'Robots 2 stars').click();
  await expect(button(page, 'Pip 2 stars of 3 Beginner')).toBeVisible();
  await button(page, 'Iris').click();
  await button(page, 'Move second').click();
  await expect(page.locator('parlour-dialog')).toContainText(say(nameAt(next)));
  await button(page, 'Give it up').click();
  await expect.poll(async () => (await call(page, 'getMatch')).seats[0].player.strength).toEqual({ rung: 15 });
});

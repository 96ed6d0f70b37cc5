// A games evening, from its plan to its champion.
import { button, call, playMoves, region, visit } from '../../e2e/support/actions.ts';
import { choose } from './guide.ts';

export async function evening({ page, see, seeDialog }) {
  await visit(page, 'Play');
  await button(page, 'Games evening').click();
  for (const name of ['Player 2', 'Player 3', 'Player 4']) await button(page, name).click();
  await choose(page, 'Connect 4');
  await see('evening-plan');
  await page.getByText('More options').click();
  await page.getByText('Computers').click();
  await page.getByRole('switch', { name: 'Even start' }).click();
  await see('evening-options');
  await button(page, 'Start the evening').click();
  await button(page, 'Start the game').click();
  await region(page, 'Moves').waitFor();
  await playMoves(page, '1212121');
  await button(page, 'Continue').waitFor();
  await see('result-evening');
  await button(page, 'Continue').click();
  await region(page, 'Next up').waitFor();
  await see('evening-next-up');
  await seeDialog('evening-join', button(page, 'Add a player'));
  await seeDialog('evening-leave', button(page, 'Player 2 goes to bed'));
  await seeDialog('evening-end', button(page, 'End the evening'));
  await call(page, 'endEvening');
  await region(page, /^Champion/).waitFor();
  await see('evening-champion');
  await button(page, 'Another evening').click();
  await region(page, 'Past evenings').waitFor();
  await see('past-evenings');
}

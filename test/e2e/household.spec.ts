import { button, call, logOut, playMoves, region, setUpGame, signUp, visit } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

async function challenge(page, name) {
  await setUpGame(page, 'Connect 4', 'Friend');
  await page.getByLabel('Second player').selectOption(name);
  await button(page, 'Start game').dblclick();
}

test('three users play each other, and the table and the grid are right after a restart', async ({ parlour }) => {
  const { app, page, profile } = await parlour();
  await signUp(page, 'Ada', { password: 'secret' });
  await logOut(page);
  await signUp(page, 'Ben');
  await logOut(page);
  await signUp(page, 'Cy');

  await challenge(page, 'Ada');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.getByLabel('Password').fill('secret');
  await button(page, 'Sit down').click();
  await region(page, 'Moves').waitFor();
  await playMoves(page, '1212121');
  await region(page, 'Cy wins').waitFor();
  await button(page, 'Play again').dblclick();
  await expect(page).toHaveTitle("Connect 4 - Ada's Turn");
  await expect(page.getByText('This game is not over yet')).toHaveCount(0);

  // Ada is about to lose again, and resigns.
  await playMoves(page, '717161');
  await call(page, 'resign', { seat: 0 });

  await challenge(page, 'Ben');
  await region(page, 'Moves').waitFor();
  await playMoves(page, '121');
  await logOut(page);
  await button(page, 'Ben').click();
  await button(page, /^Resume Connect 4/).click();
  await region(page, 'Moves').waitFor();
  await playMoves(page, '23272');
  await expect(region(page, 'Ben wins')).toContainText('New best for Ben');
  await app.close();

  const again = (await parlour({ profile })).page;
  await button(again, 'Ben').click();
  await visit(again, 'Leaders');
  const rowsOf = (name) => again.getByRole('table', { name }).locator('tbody tr');
  const [table, grid] = [rowsOf('The household'), rowsOf('Who leads whom')];
  await expect(table.nth(0)).toHaveAccessibleName('Ada Placing 0 0 2 0 0 2 Lost Lost');
  await expect(table.nth(1)).toHaveAccessibleName('Ben (you) Placing 1 0 0 1 0 0 Won');
  await expect(table.nth(2)).toHaveAccessibleName('Cy Placing 2 0 1 2 0 1 Won Won Lost');
  await expect(grid).toHaveText([/Ada\s+0–2/, /Ben\s+1–0/, /Cy\s+2–0.*0–1/s]);

  await button(again, 'Cy').click();
  await again.getByRole('radio', { name: 'Connect 4' }).check();
  await expect(again.getByRole('row', { name: 'Ada 2 0 0' })).toBeVisible();
  await expect(again.getByRole('heading', { level: 1 })).toHaveText('Cy');
  await expectAccessible(again);
});

test('two users take a move back only if both agree, and then the game counts for neither', async ({ parlour }) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  await logOut(page);
  await signUp(page, 'Ben');
  await challenge(page, 'Ada');
  await region(page, 'Moves').waitFor();
  await playMoves(page, '121213');

  await button(page, 'Undo').click();
  await button(page.getByRole('dialog', { name: 'Do you both agree to take the move back?' }), 'Cancel').click();
  expect(await call(page, 'getMatch')).toMatchObject({ unranked: null, position: { ply: 6 } });
  await button(page, 'Undo').click();
  await button(page, 'We both agree').click();
  await expect(page.getByText('Unranked: a move was taken back')).toBeVisible();
  await expect(page).toHaveTitle("Connect 4 - Ada's Turn");

  await playMoves(page, '31');
  await region(page, 'Ben wins').waitFor();
  await visit(page, 'Leaders');
  await expect(page.getByRole('heading', { name: 'First place is free' })).toBeVisible();
});

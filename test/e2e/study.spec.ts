import { join } from 'node:path';
import { openDatabase } from '../../src/main/data/database.ts';
import { button, region, signUp, visit } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name}`) });

test('a pasted game is studied with a variation, and found again after a restart', async ({ parlour }) => {
  const first = await parlour();
  let { page } = first;
  await signUp(page, 'Ada');
  await first.app.evaluate(({ clipboard }) =>
    clipboard.writeText('[Black "Ann"]\n[White "Ben"]\n\n1. f5 d6 2. c3 d3 3. c4'),
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByText('Opening: Tiger.')).toBeVisible();

  await cell(page, 'a1').hover();
  await page.mouse.wheel(0, -100);
  const shownMove = region(page, 'Moves').locator('[aria-current=step]');
  await expect(shownMove).toHaveText('d3');
  await cell(page, 'e3').click();
  await page.keyboard.press('ArrowLeft');
  await expect(shownMove).toHaveText('d3');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('c');
  await page.getByRole('textbox', { name: 'Comment' }).fill('<b>Sharper</b>');
  // A save that fails is tried again, unasked.
  const otherProgram = openDatabase(join(first.profile, 'parlour.db')).exec('BEGIN IMMEDIATE');
  await page.keyboard.press('Enter');
  await expect(region(page, 'Moves')).toContainText('<b>Sharper</b>');
  await page.getByRole('img', { name: 'Not saved yet' }).waitFor();
  otherProgram.close();
  await page.getByRole('img', { name: 'Saved in your studies' }).waitFor();
  await page.keyboard.press('f');
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^h8/);
  await expectAccessible(page);

  await button(page, 'Analyse').click();
  await expect(region(page, 'Values')).toContainText('Ben to move');
  await button(page, 'More').click();
  await page.keyboard.press('Escape');
  await button(page, 'Back').click();
  await button(page, 'Back to the main line, c4').click();
  await page.getByRole('img', { name: 'Saved in your studies' }).waitFor();

  await visit(page, 'Games');
  await button(page, 'Analysis board').click();
  await button(page, 'By hand').click();
  await cell(page, 'a1').click();
  await button(page, 'Clear').click();
  await button(page, 'Undo').click();
  await expectAccessible(page);
  await button(page, 'Find the best move').click();
  await expect(cell(page, 'a1')).toHaveAccessibleName(/Black/);
  await first.app.close();

  ({ page } = await parlour({ profile: first.profile }));
  await visit(page, 'Games');
  await page.getByRole('radio', { name: 'Studies' }).check();
  // The other is the board that was entered.
  await expect(page.getByRole('list', { name: 'Studies' }).getByRole('listitem')).toHaveCount(2);
  await button(page, /Ann against Ben/).click();
  await button(page, 'Go to the variation e3').click();
  await expect(region(page, 'Moves')).toContainText('<b>Sharper</b>');
  await button(page, 'More').click();
  await button(page, 'Make this the main line').click();
  await expect(button(page, 'Make this the main line')).toBeHidden();
});

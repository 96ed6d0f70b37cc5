import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asApp } from '../../build/lib/electron.mjs';
import { button, logOut, region, signUp, visit } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { chooseFile } from './support/dialogs.ts';
import { expect, test } from './support/fixtures.ts';
import { appArguments } from './support/launch.ts';
import { dropScreenshot } from './support/screenshot.ts';

const pgn = (black, moves) => `[Event "Cup"]\n[Black "${black}"]\n[White "Bo"]\n\n${moves} 1-0\n\n`;

test('a file is handed in, searched, and one of its games is taken out again', async ({ parlour }, testInfo) => {
  const folder = testInfo.outputPath();
  writeFileSync(join(folder, 'cup.pgn'), pgn('Ann', '1. f5 d6').repeat(30) + pgn('Zoë', '1. d3 c3 (1... c5) 2. c4'));
  writeFileSync(join(folder, 'one.txt'), '4453 -2');
  const { app, page, profile } = await parlour({ args: [join(folder, 'cup.pgn')] });
  await page.getByLabel('Name').fill('Ada');
  await button(page, 'Sign up').click();
  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toHaveText('cup.pgn');
  await page.getByLabel('Search the games').fill('zoe');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, /Zoë.* against .*Bo/).click();

  const choose = async (action, confirmation) => {
    await button(page, 'More').click();
    await button(page, 'Share…').click();
    await button(page, action).click();
    await page.getByText(confirmation).waitFor();
  };
  await choose('Copy the moves', 'Copied the moves');
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toBe('d3c3c4');
  await chooseFile(app, join(folder, 'saved.pgn'));
  await choose('Save as PGN…', 'saved.pgn');
  expect(readFileSync(join(folder, 'saved.pgn'), 'utf8')).toContain('1. d3 c3 (1... c5) 2. c4 1-0');
  // What comes back is the picture, in which there is no Filler.
  await choose('Copy a picture', 'Copied a picture');
  await page.keyboard.press('ControlOrMeta+v');
  const refusal = page.getByText('That picture shows no Filler board.');
  await expect(refusal).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(refusal).toHaveCount(0);

  await button(page, 'Analyse').click();
  await button(page, 'More').click();
  await button(page, 'Review this game').click();
  await button(page, 'All games').click();
  await expect(page.getByLabel('Search the games')).toHaveValue('zoe');
  await button(page, /Add .*1.* to Games/).click();
  await page.getByText(/Added .*1.* game/).waitFor();

  await app.evaluate(({ clipboard }) => clipboard.writeText('1,1'));
  await page.keyboard.press('ControlOrMeta+v');
  await page.getByRole('dialog').waitFor();
  await expectAccessible(page);
  await button(page, /^Hex Reversi/).click();
  await expect(heading).toContainText('Reversi');

  const options = { cwd: folder, env: asApp(), stdio: 'ignore' } as const;
  await once(spawn(process.env.PARLOUR_ELECTRON, appArguments(profile, ['one.txt']), options), 'exit');
  await expect(heading).toHaveText('Connect 4');
});

test('a screenshot is confirmed and solved, and work in the editor is kept, for its user alone', async ({
  parlour,
}) => {
  const { page } = await parlour();
  await signUp(page, 'Ada');
  const rest = ['35612465', '46251324', '13546213', '25134656', '34625142', '12453631'];
  const corner = page.getByRole('gridcell', { name: /^Row 1, column 1,/ });
  await dropScreenshot(page, ['62435131', ...rest], 'image/webp');
  await expect(corner).toHaveAccessibleName('Row 1, column 1, Black');
  await dropScreenshot(page, ['42435131', ...rest], 'image/jpeg');
  await expect(corner).toHaveAccessibleName('Row 1, column 1, Blue');
  await expect(page.getByRole('img', { name: 'The board in your picture' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Find the best colour').click();
  const values = region(page, 'Values');
  await expect(values).toContainText(/Best: \w+.*Proven/s);
  await expect(values.getByRole('listitem')).toHaveCount(5);
  await expect(values).toContainText('Black');
  await expect(values).not.toContainText(/plum|lilac/i);

  const edit = async () => {
    await visit(page, 'Games');
    await button(page, 'Analysis board').click();
    await button(page, 'By hand').click();
  };
  await edit();
  await button(page, 'Clear').click();
  await button(page, 'Undo').click();
  await expect(corner).toHaveAccessibleName('Row 1, column 1, Blue');
  await button(page, 'Clear').click();
  const columns = page.getByLabel('Columns');
  await columns.focus();
  await page.keyboard.type('12345612');
  await expect(page.getByRole('gridcell')).toHaveCount(56);
  await columns.selectOption('5');
  await edit();
  await columns.selectOption('8');
  await expect(page.getByRole('gridcell', { name: 'Row 1, column 8, Yellow' })).toHaveCount(1);

  await dropScreenshot(page, ['62435131', ...rest], 'image/png');
  const picture = page.getByRole('img', { name: 'The board in your picture' });
  await picture.waitFor();
  await logOut(page);
  await signUp(page, 'Bea');
  await edit();
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(picture).toHaveCount(0);
  await expect(page.getByRole('gridcell', { name: 'Row 1, column 8, Yellow' })).toHaveCount(0);
});

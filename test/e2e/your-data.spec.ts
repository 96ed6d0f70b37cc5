import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from '../../build/lib/paths.mjs';
import { button, call, logOut, signUp, visit } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { chooseFile } from './support/dialogs.ts';
import { expect, test } from './support/fixtures.ts';

const USERS_TXT = 'High scores\r\nAda 83.5\r\nBea 61.25\r\nGrandpa Joe 754\r\n=1+1 inf\r\n';

test('a family imports its old records, exports everything, imports a file and undoes that', async ({
  parlour,
}, testInfo) => {
  const { app, page } = await parlour();
  const inOutput = (name) => testInfo.outputPath(name);
  const everything = page.getByRole('group', { name: 'Everything' });
  await signUp(page, 'Bea', { password: 'secret' });
  await logOut(page);
  await signUp(page, 'Ada');
  await visit(page, 'Settings');

  await chooseFile(app, inOutput('before.parlour'));
  await button(page, 'Export…').click();
  await page.getByText('Saved as “before.parlour”.').waitFor();
  await expectAccessible(page);
  await page.getByText('Spreadsheets and older programs').click();
  await chooseFile(app, inOutput('games.csv'));
  await button(page, 'My games…').click();
  await page.getByText('Saved as “games.csv”.').waitFor();
  expect(readFileSync(inOutput('games.csv'), 'utf8')).toMatch(/^\ufeffDate,Game,/);

  writeFileSync(inOutput('users.txt'), USERS_TXT);
  await chooseFile(app, inOutput('users.txt'));
  await button(everything, 'Import…').click();
  await page.getByText('That is not an export or a backup from Parlour.').waitFor();
  await button(page.getByRole('group', { name: /^The older/ }), 'Import…').click();
  await expect(page.getByRole('row', { name: 'Bea' })).toContainText('Left out: has a password');
  await expect(page.getByRole('listitem').filter({ hasText: 'Line 1:' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Unlock Bea').click();
  await page.locator('parlour-call-form').getByLabel('Password').fill('secret');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await button(page, 'Import 4 players').click();
  await page.getByText('Imported 4 players.').waitFor();

  await visit(page, 'Leaders');
  await page.getByRole('radio', { name: 'Filler', exact: true }).check();
  const records = page.getByRole('region', { name: 'Earlier records' }).getByRole('listitem');
  await expect(records).toHaveText(['Bea 1:01.2', 'Ada 1:23.5', 'Grandpa Joe 12:34.0']);
  await expectAccessible(page);

  await visit(page, 'Settings');
  await chooseFile(app, inOutput('before.parlour'));
  await button(everything, 'Import…').click();
  await page.getByText('Everything in “before.parlour” is here already').waitFor();
  const names = async () => (await call(page, 'getLogin')).users.map(({ name }) => name);
  const before = await names();
  await chooseFile(app, inProject('test', 'fixtures', 'format-2.db'));
  await button(everything, 'Import…').click();
  await page.getByRole('radio', { name: 'Two people' }).check();
  await button(page, 'Import').click();
  await expect.poll(names).toContain('Ada (2)');
  await button(page, 'Undo…').click();
  await expectAccessible(page);
  await button(page, 'Undo the import').click();
  await expect.poll(names).toEqual(before);
});

test('stray faults in main and in the page go to the log that the Help menu opens', async ({ parlour }) => {
  const { app, page, profile, errors } = await parlour();
  const log = () => readFileSync(join(profile, 'errors.log'), 'utf8');
  const opened = await app.evaluate(
    ({ Menu, shell }) =>
      new Promise((resolve) => {
        shell.openPath = async (file) => resolve(file) ?? '';
        Menu.getApplicationMenu().getMenuItemById('errorLog').click();
      }),
  );
  expect(readFileSync(opened, 'utf8')).toBe(log());

  await app.evaluate(() => {
    void Promise.reject(new Error('Rejected in main'));
    setImmediate(() => JSON.parse('Thrown in main'));
  });
  await page.getByText('Something went wrong inside Parlour.').waitFor();
  await page.evaluate(() => void setTimeout(() => JSON.parse('Thrown in the page')));
  for (const words of ['Rejected in main', 'Thrown in main', 'Thrown in the page'])
    await expect.poll(log).toContain(words);
  await expect.poll(() => errors).toEqual([expect.stringContaining('Thrown in the page')]);
  errors.length = 0;
});

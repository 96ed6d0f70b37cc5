import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { asApp } from '../../build/lib/electron.mjs';
import { inProject } from '../../build/lib/paths.mjs';
import { button, call, logOut, signUp } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { appArguments, newProfile } from './support/launch.ts';

const namesIn = async (page) => (await call(page, 'getLogin')).users.map(({ name }) => name);

test('an export that is opened asks before it is imported', async ({ parlour }) => {
  const profile = newProfile();
  const [first, second] = ['first copy.parlour', 'second.PARLOUR'].map((name) => join(profile, name));
  for (const file of [first, second]) copyFileSync(inProject('test', 'fixtures', 'format-1.db'), file);

  const { app, page } = await parlour({ profile, args: [first] });
  const question = page.locator('parlour-dialog');
  await expect(question).toContainText('first copy.parlour');
  await button(page, 'Cancel').click();
  await signUp(page, 'Grace');
  await logOut(page);

  const handOver = spawn(process.env.PARLOUR_ELECTRON, appArguments(profile, ['second.PARLOUR']), {
    cwd: profile,
    env: asApp(),
    stdio: 'ignore',
  });
  await once(handOver, 'exit');
  await expect(page.getByText(/Log in to import.*second\.PARLOUR/).first()).toBeVisible();
  await button(page, /^Grace/).click();
  await expect(question).toContainText('second.PARLOUR');

  // As on macOS. It waits for the question that is open.
  await app.evaluate((electron, path) => electron.app.emit('open-file', new Event('open-file'), path), first);
  await button(page, 'Cancel').click();
  await expect(question).toContainText('first copy.parlour');
  expect(await namesIn(page)).toEqual(['Grace']);
  await button(page, 'Import').click();
  await expect.poll(() => namesIn(page)).toContain('Ada');
});

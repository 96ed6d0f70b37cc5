import { _electron } from '@playwright/test';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asApp, sandboxSwitches } from '../../../build/lib/electron.mjs';
import { root } from '../../../build/lib/paths.mjs';

export const newProfile = () => mkdtempSync(join(tmpdir(), 'parlour-'));

/** What starts the built app on `profile`. */
export const appArguments = (profile, args = []) => [root, ...sandboxSwitches, `--user-data-dir=${profile}`, ...args];

/** Changes what src/main/surroundings.ts gives a running app. */
const fix = (app, name, value) =>
  app.evaluate((_modules, fixed) => void Object.assign(process.env, fixed), { [name]: String(value) });

export const setTime = (app, time) => fix(app, 'PARLOUR_TEST_TIME', Number(time));

export const setPauses = (app, ms) => fix(app, 'PARLOUR_TEST_PAUSE_MS', ms);

/**
 * Starts the real app. `errors` gathers whatever its page throws or logs as an error.
 * If it `isHurried`, the computer does not pause, motion is reduced, and no GPU is imitated in software.
 */
export async function launch({
  profile = newProfile(),
  args = [],
  seed = 1,
  time = null,
  isHurried = false,
  locale = 'en-US',
  appFolder = root,
} = {}) {
  const app = await _electron.launch({
    executablePath: process.env.PARLOUR_ELECTRON,
    args: appArguments(profile, isHurried ? ['--disable-gpu', ...args] : args).with(0, appFolder),
    env: {
      ...asApp(),
      PARLOUR_TEST_LOCALE: locale,
      PARLOUR_TEST_SEED: String(seed),
      ...(time && { PARLOUR_TEST_TIME: String(Number(time)) }),
      ...(isHurried && { PARLOUR_TEST_PAUSE_MS: '0' }),
    },
    // Left alone, Playwright would force the light scheme over the app's own theme.
    colorScheme: null,
  });
  const page = await app.firstWindow();
  if (isHurried) await page.emulateMedia({ reducedMotion: 'reduce' });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.locator('main').waitFor();
  return { app, page, profile, errors };
}

export async function resize({ app, page }, width, height) {
  await app.evaluate(
    ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
    [width, height],
  );
  await page.waitForFunction((size) => innerWidth === size[0] && innerHeight === size[1], [width, height]);
}

import { _electron } from '@playwright/test';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asApp, sandboxSwitches } from '../../../build/lib/electron.mjs';
import { root } from '../../../build/lib/paths.mjs';
import { PAUSES_MS } from '../../../src/main/play/computer-turns.ts';

export const newProfile = () => mkdtempSync(join(tmpdir(), 'parlour-'));

/** What starts the built app on `profile`. */
export const appArguments = (profile, args = []) => [root, ...sandboxSwitches, `--user-data-dir=${profile}`, ...args];

/** Main draws every deal and every random choice of the computer from one function. This fixes its answer. */
function fixSeed(app, seed) {
  return app.evaluate((_modules, fixed) => {
    const crypto = process.getBuiltinModule('node:crypto');
    const { randomInt } = crypto;
    crypto.randomInt = (...range) => (range[0] === 2 ** 32 ? fixed : randomInt(...range));
  }, seed);
}

/** Cuts the pauses that let people follow the computer's moves. The unit tests check their lengths. */
function skipPauses(app) {
  return app.evaluate((_modules, pauses) => {
    const wait = setTimeout;
    globalThis.setTimeout = (act, ms, ...rest) => wait(act, pauses.includes(ms) ? 0 : ms, ...rest);
  }, Object.values(PAUSES_MS));
}

/**
 * Starts the real app. `errors` gathers whatever its page throws or logs as an error.
 * If it `isHurried`, the computer does not pause, motion is reduced, and no GPU is imitated in software.
 */
export async function launch({
  profile = newProfile(),
  args = [],
  seed = 1,
  isHurried = false,
  systemLanguage = 'en',
  appFolder = root,
} = {}) {
  const app = await _electron.launch({
    executablePath: process.env.PARLOUR_ELECTRON,
    args: appArguments(profile, isHurried ? ['--disable-gpu', ...args] : args).with(0, appFolder),
    env: { ...asApp(), LANGUAGE: systemLanguage },
    // Left alone, Playwright would force the light scheme over the app's own theme.
    colorScheme: null,
  });
  await fixSeed(app, seed);
  const page = await app.firstWindow();
  if (isHurried) await Promise.all([skipPauses(app), page.emulateMedia({ reducedMotion: 'reduce' })]);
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

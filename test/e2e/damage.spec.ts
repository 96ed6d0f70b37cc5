import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { asApp } from '../../build/lib/electron.mjs';
import { range } from '../../src/base/arrays.ts';
import { openDatabase } from '../../src/main/data/database.ts';
import { MIGRATIONS } from '../../src/main/data/migrations/index.ts';
import { damageTable } from '../damage.ts';
import { button, call, signUp, startMatch } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { appArguments, newProfile } from './support/launch.ts';

const movesIn = async (page) => (await call(page, 'getMatch')).history.map(({ move }) => move);

const noNewPrivilegesOf = (pid) => /NoNewPrivs:\s+(\d)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];

/** The app that has started itself again has Playwright's switches still, and so notes its debugging port. */
async function inRestartedApp(portFile, use) {
  await expect(() => expect(readFileSync(portFile, 'utf8')).toContain('\n')).toPass({ timeout: 120_000 });
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'), 10)}`);
  const session = await browser.newBrowserCDPSession();
  const { id } = (await session.send('SystemInfo.getProcessInfo')).processInfo.find(({ type }) => type === 'browser');
  try {
    const [context] = browser.contexts();
    await use(context.pages()[0] ?? (await context.waitForEvent('page')), id);
  } finally {
    process.kill(id, 'SIGKILL');
  }
}

test('damage that is met in use restarts the app into its backup', async ({ parlour }) => {
  const first = await parlour();
  const { profile } = first;
  await signUp(first.page, 'Ada');
  await startMatch(first.page, 'connect4', ['me', 'guest'], {}, ['4', '3']);
  await first.app.close();
  damageTable(join(profile, 'parlour.db'), 'times');

  const second = await parlour({ profile });
  await second.app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async ({ message }) => console.log(message);
  });
  const portFile = join(profile, 'DevToolsActivePort');
  rmSync(portFile);
  let output = '';
  second.app.process().stdout.on('data', (chunk) => (output += chunk));
  // Playwright's own 'close' waits for its pipes, which the new process inherits.
  const exited = once(second.app.process(), 'exit');
  await second.page.evaluate(() => void window.parlour.call('changeSettings', { isMuted: true }));
  await exited;

  await inRestartedApp(portFile, async (page, pid) => {
    expect(output).toContain('Parlour has found damage in its database');
    await page.getByText('Parlour’s database was damaged. The backup of').waitFor();
    await expectAccessible(page);
    expect(await call(page, 'listUnfinished')).toMatchObject([{ moveCount: 2 }]);
    expect(readdirSync(join(profile, 'damaged'))).toHaveLength(1);
    // Under that restriction, neither an AppImage nor the sandbox's helper could have started.
    if (process.platform === 'linux') expect(noNewPrivilegesOf(pid)).toBe(noNewPrivilegesOf('self'));
  });
});

test('a disk that takes no more refuses a move in plain words, and the game goes on', async ({ parlour }) => {
  test.skip(process.platform !== 'linux', 'Only Linux can limit the files of a running process.');
  const { app, page } = await parlour();
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${app.process().pid}`, `--fsize=${bytes}:`]);
  await signUp(page, 'Ada');
  // The limit also holds for the shared memory that sound needs.
  await call(page, 'changeSettings', { isMuted: true });
  await startMatch(page, 'connect4', ['me', 'guest']);
  // A full disk sends no signal, as this limit does.
  await app.evaluate(() => void process.on('SIGXFSZ', () => {}));

  limitFiles(1);
  await page.keyboard.press('4');
  await page.getByText('may be full or failing').first().waitFor();
  expect(await movesIn(page)).toEqual([]);
  limitFiles('unlimited');
  await page.keyboard.press('3');
  await expect.poll(() => movesIn(page)).toEqual(['3']);
});

/** What the app says as it refuses to start. Its message box waits for a click, so it is ended from here. */
async function refusalOn(profile, args = []) {
  const child = spawn(process.env.PARLOUR_ELECTRON, appArguments(profile, args), { env: asApp() });
  let said = '';
  child.stderr.on('data', (chunk) => (said += chunk));
  try {
    await expect.poll(() => said).toContain('Parlour keeps its data in');
  } finally {
    child.kill('SIGKILL');
  }
  await once(child, 'exit');
  return said;
}

test('it refuses to start on a newer database, or where it cannot write, and says why', async () => {
  const profile = newProfile();
  const file = join(profile, 'parlour.db');
  const database = openDatabase(file);
  database.pragma('user_version = 999');
  database.close();
  const bytes = readFileSync(file);
  expect(await refusalOn(profile)).toContain('saved by a newer release of Parlour');
  expect(readFileSync(file).equals(bytes)).toBe(true);

  // Permissions do not bind root, but a folder in the place of the write-ahead log keeps anybody from writing it.
  const writable = openDatabase(file);
  writable.pragma(`user_version = ${MIGRATIONS.length}`);
  writable.close();
  mkdirSync(`${file}-wal`);
  const before = readFileSync(file);
  expect(await refusalOn(profile)).toContain('read-only or not yours');
  expect(readFileSync(file).equals(before)).toBe(true);
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
});

test('a command line that is too long to hand over is refused, and the running Parlour goes on', async ({
  parlour,
}) => {
  const { page, profile } = await parlour();
  const files = range(1000).map((index) => `the-club-championship-${index}.pgn`);
  expect(await refusalOn(profile, files)).toContain('That command line is too long.');
  await signUp(page, 'Ada');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hello, Ada');
});

test('a setting that could not be saved goes back to what is stored, and can be tried again', async ({ parlour }) => {
  const { page, profile } = await parlour();
  await signUp(page, 'Ada');
  await button(page, 'Settings').click();
  const controls = [page.getByRole('radio', { name: 'Dark' }), page.getByRole('switch', { name: 'Mute' })];
  const other = openDatabase(join(profile, 'parlour.db')).exec('BEGIN IMMEDIATE');
  for (const control of controls) {
    await control.press('Space');
    await page.getByText('Another program is holding').waitFor();
    await expect(control).not.toBeChecked();
  }
  other.close();
  for (const control of controls) await control.press('Space');
  await expect
    .poll(async () => (await call(page, 'getLogin')).settings)
    .toMatchObject({ theme: 'dark', isMuted: true });
});

test('a database that is behind its backup catches up, and says so', async ({ parlour }) => {
  const first = await parlour();
  const file = join(first.profile, 'parlour.db');
  await signUp(first.page, 'Ada');
  const earlier = ['', '-wal'].map((suffix) => [file + suffix, readFileSync(file + suffix)]);
  await call(first.page, 'rename', { name: 'Adele' });
  await startMatch(first.page, 'connect4', ['me', 'guest'], {}, ['4', '3']);
  await first.app.close();
  for (const [name, bytes] of earlier) writeFileSync(name, bytes);

  const { page } = await parlour({ profile: first.profile });
  await page.getByText('They have been brought back from the backup').waitFor();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hello, Adele');
  expect(await call(page, 'listUnfinished')).toMatchObject([{ moveCount: 2 }]);
});

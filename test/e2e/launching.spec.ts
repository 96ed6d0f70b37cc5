import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asApp } from '../../build/lib/electron.mjs';
import { button, call, nextDecision, signUp, startGame } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { appArguments, newProfile } from './support/launch.ts';

test('the command line opens a game after log-in, and a second launch hands over its own', async ({ parlour }) => {
  const { page, profile } = await parlour({ args: ['reversi', 'strategy111', 'HUMAN', '--size', '6'] });
  await expect(page.getByRole('alert').first()).toContainText('strategy111');
  await page.getByLabel('Name').fill('Ada');
  await button(page, 'Sign up').click();
  await expect(page).toHaveTitle("Reversi - BLACK's Turn");
  expect(await call(page, 'getMatch')).toMatchObject({
    seats: [{ name: 'Ada' }, { name: { code: 'guest' } }],
    position: { state: { extent: 6 } },
  });

  const args = appArguments(profile, ['filler', 'human', 'hard', '--preset', 'classic', '--seed', '5']);
  const [code] = await once(spawn(process.env.PARLOUR_ELECTRON, args, { env: asApp(), stdio: 'ignore' }), 'exit');
  expect(code).toBe(0);
  await expect(page.getByRole('heading', { name: 'Classic Filler' })).toBeVisible();
  await expect(page.getByText('Unranked: the starting position is a chosen one')).toBeVisible();
});

test('a menu item opens the window again, where the app outlives it, and then acts', async ({ parlour }) => {
  const { app, page } = await parlour();
  await signUp(page, 'Ada');
  await app.evaluate((electron) => {
    // As on macOS.
    electron.app.removeAllListeners('window-all-closed').on('window-all-closed', () => {});
    const [window] = electron.BrowserWindow.getAllWindows();
    return new Promise((resolve) => window.once('closed', () => resolve(true)).close());
  });
  const reopened = app.waitForEvent('window');
  await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('settings').click());
  await expect((await reopened).getByRole('heading', { level: 1 })).toHaveText('Settings');
});

test('the window comes back on a screen, and remembers its size', async ({ parlour }) => {
  const profile = newProfile();
  const file = join(profile, 'window.json');
  writeFileSync(file, JSON.stringify({ x: 90_000, y: -5000, width: 900, height: 700, isMaximized: false }));
  const { app } = await parlour({ profile });
  const { bounds, area } = await app.evaluate(({ BrowserWindow, screen }) => {
    const shown = BrowserWindow.getAllWindows()[0].getBounds();
    return { bounds: shown, area: screen.getDisplayMatching(shown).workArea };
  });
  expect(bounds).toEqual({ x: area.x + area.width - 900, y: area.y, width: 900, height: Math.min(700, area.height) });
  await app.close();
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ ...bounds, isMaximized: false });
});

test('a game outlives its worker, system sleep and its page', async ({ parlour }) => {
  const { app, page } = await parlour();
  await signUp(page, 'Ada');
  await startGame(page, 'Connect 4');
  await app.evaluate(() => void process.once('worker', (worker) => void worker.terminate()));
  const { revision } = await nextDecision(page);
  await page.keyboard.press('4');
  expect((await nextDecision(page, revision)).history).toHaveLength(2);

  await app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'));
  await expect(page).toHaveTitle('Connect 4 - Paused');
  await button(page, 'Resume game').click();
  await expect(page).toHaveTitle("Connect 4 - Ada's Turn");

  // Playwright cannot follow a page through a crash, so main looks at the new one.
  await app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
  });
  const inNewPage = (script) =>
    app.evaluate(
      ({ BrowserWindow }, code) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
      script,
    );
  await expect.poll(() => inNewPage('document.title')).toBe("Connect 4 - Ada's Turn");
  expect((await inNewPage('parlour.call("getMatch")')).value.history).toHaveLength(2);
});

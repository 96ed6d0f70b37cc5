import { chromium } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asApp, sandboxSwitches } from '../../../build/lib/electron.mjs';
import { sandboxNeedsHelper } from '../../../build/lib/sandbox.mjs';

// These tests run on Electron's Node, which would take an asar file for a folder.
process.noAsar = true;

/** A copy that was unpacked a moment ago cannot have the helper, which only root can install. */
const switches = sandboxNeedsHelper() && !process.env.PARLOUR_INSTALLED ? ['--no-sandbox'] : sandboxSwitches;

/** What opens the window of `parlour` on `profile`, in English whatever the system speaks. */
export const onProfile = (parlour, profile) => [
  ...parlour,
  ...switches,
  `--user-data-dir=${profile}`,
  '--language',
  'en',
];

/** Outside the checkout, and with a space in its name. */
export const newFolder = () => mkdtempSync(join(tmpdir(), 'parlour package '));

export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });

/** Runs `parlour`, which is a command and its first arguments, with no display. */
export function runInTerminal([command, ...first], args, input = '', env = {}) {
  const { DISPLAY: _x11, WAYLAND_DISPLAY: _wayland, ...headless } = { ...asApp(), ...env };
  return spawnSync(command, [...first, ...args], { env: headless, input, encoding: 'utf8' });
}

function debuggingAddressOf(child) {
  let log = '';
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error(`The app ended at once:\n${log}`)));
    child.stderr.on('data', (chunk) => {
      const address = /DevTools listening on (\S+)\s/.exec((log += chunk))?.[1];
      if (address) resolve(address);
    });
  });
}

/**
 * Opens the window, has `use(page)` work in it, quits, and gives the exit code.
 * Playwright's own launcher needs Node's inspector, which a fuse has switched off.
 */
export async function inWindow([command, ...first], use, env = {}) {
  const args = [...first, '--remote-debugging-port=0'];
  const child = spawn(command, args, { env: { ...asApp(), ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  try {
    const browser = await chromium.connectOverCDP(await debuggingAddressOf(child));
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.locator('main').waitFor();
    await use(page);
    // The app quits without answering.
    (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => {});
    return (await exited)[0];
  } finally {
    child.kill();
    await exited;
  }
}

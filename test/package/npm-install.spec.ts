import { expect, test } from '@playwright/test';
import { execSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asApp } from '../../build/lib/electron.mjs';
import { manifestIn } from '../../build/lib/packages.mjs';
import { root } from '../../build/lib/paths.mjs';
import { signUp } from '../e2e/support/actions.ts';
import { inWindow, newFolder, onProfile, removeFolder, runInTerminal } from './support/run.ts';

// The installed copy borrows the checkout's Electron, to spare a download.
const env = { ELECTRON_OVERRIDE_DIST_PATH: process.env.PARLOUR_ELECTRON_FOLDER };

let folder, parlour;

const npm = (command, cwd = folder) =>
  execSync(`npm --loglevel=error ${command}`, { cwd, env: { ...asApp(), ...env }, encoding: 'utf8' });

test.beforeAll(() => {
  folder = newFolder();
  npm(`pack --pack-destination "${folder}"`, root);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(`install ./${tarball} --ignore-scripts --prefer-offline --no-audit --no-fund`);
  const installed = join(folder, 'node_modules', 'parlour');
  parlour = ['node', join(installed, manifestIn(installed).bin.parlour)];
});

test.afterAll(() => removeFolder(folder));

test('the tarball gives a parlour command, which answers with no display', () => {
  expect(npm('exec --offline -- parlour --version').trim()).toBe(`Parlour ${manifestIn(root).version}`);
  const { status, stdout } = runInTerminal(parlour, ['engine'], '{"op":"perft","game":"connect4","depth":2}', env);
  expect([status, JSON.parse(stdout)]).toEqual([0, { nodes: 49 }]);
  expect(runInTerminal(parlour, ['play', 'connect4', '--radius', '3'], '', env).status).toBe(2);
});

test('the command opens the window, which finds SQLite where npm hoisted it', async () => {
  expect(await inWindow(onProfile(parlour, join(folder, 'profile')), (page) => signUp(page, 'Ada'), env)).toBe(0);
});

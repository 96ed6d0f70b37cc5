import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from '../../build/lib/paths.mjs';
import { call, playToEnd, signUp, startGame, visit } from '../e2e/support/actions.ts';
import { firstLegalMove } from '../e2e/support/hands.ts';
import { inWindow, newFolder, onProfile, removeFolder, runInTerminal } from './support/run.ts';

const LAYOUTS = {
  linux: ['parlour', 'resources'],
  win32: ['Parlour.exe', 'resources'],
  darwin: ['Parlour.app/Contents/MacOS/Parlour', 'Parlour.app/Contents/Resources'],
};

let folder, executable, resources;

function unpack(built) {
  if (process.platform === 'linux') execFileSync('tar', ['-xzf', built, '--strip-components=1', '-C', folder]);
  else cpSync(built, folder, { recursive: true, verbatimSymlinks: true });
  return folder;
}

test.beforeAll(() => {
  folder = newFolder();
  const home = process.env.PARLOUR_INSTALLED ?? unpack(process.env.PARLOUR_PACKAGE);
  [executable, resources] = LAYOUTS[process.platform].map((path) => join(home, path));
});

test.afterAll(() => removeFolder(folder));

/** The paths in an asar, whose index is JSON that follows its own length. */
function filesIn(asar) {
  const bytes = readFileSync(asar);
  const pathsOf = ({ files }, prefix) =>
    Object.entries(files).flatMap(([name, entry]) =>
      entry.files ? pathsOf(entry, `${prefix}${name}/`) : prefix + name,
    );
  return pathsOf(JSON.parse(bytes.toString('utf8', 16, 16 + bytes.readUInt32LE(12))), '');
}

test('a new player plays the computer, and finds the result after a restart', async () => {
  const profile = join(folder, 'profile');
  let played;
  const firstExit = await inWindow(onProfile([executable], profile), async (page) => {
    await expect(page.locator('parlour-welcome img')).not.toHaveJSProperty('naturalWidth', 0);
    await signUp(page, 'Ada');
    await startGame(page, 'Connect 4', 'Play the computer', ['Hard']);
    played = await playToEnd(page, firstLegalMove(page, 'keyboard'));
    expect(played.history.length).toBeGreaterThanOrEqual(7);
  });
  const secondExit = await inWindow(onProfile([executable], profile), async (page) => {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hello, Ada');
    await visit(page, 'Games');
    await expect(page.getByRole('button', { name: /Connect 4.*Ragna/ }).first()).toBeVisible();
    const { games } = await call(page, 'listGames', { filter: {}, page: 0 });
    expect(games).toMatchObject([{ gameId: 'connect4', ending: played.ending, moveCount: played.history.length }]);
  });
  expect([firstExit, secondExit]).toEqual([0, 0]);
  // Backups are made by a worker of their own, which has to find SQLite too.
  expect(readdirSync(join(profile, 'backups'))).not.toEqual([]);
});

test("Windows' installer offers no folder of the player's, since its uninstaller removes that whole", () => {
  expect(readFileSync(inProject('electron-builder.yml'), 'utf8')).toMatch(
    /^ +allowToChangeInstallationDirectory: false$/m,
  );
});

test('the engine and text play answer with no display', () => {
  const engine = runInTerminal([executable], ['engine'], '{"op":"perft","game":"connect4","depth":2}\n');
  expect([engine.status, JSON.parse(engine.stdout)]).toEqual([0, { nodes: 49 }]);
  const play = runInTerminal([executable], ['play', 'connect4', 'human', 'human'], [...'1212121'].join('\n'));
  expect(play).toMatchObject({ status: 0, stdout: expect.stringContaining('Game over: Player 1 (X, human) wins.') });
});

test('the fuses are set, so the app cannot be used as Node', async () => {
  const wire = await getCurrentFuseWire(process.platform === 'linux' ? `${executable}-bin` : executable);
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
  const expected = {
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    GrantFileProtocolExtraPrivileges: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
  };
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, isOn(name)]))).toEqual(expected);
  expect(runInTerminal([executable], ['--version'], '', { ELECTRON_RUN_AS_NODE: '1' }).stdout).toContain('Parlour');
});

test('it holds the bundle, one SQLite binary and their licences, and nothing else', () => {
  const isCode = (path) => /^(dist\/|node_modules\/better-sqlite3\/lib\/)/.test(path);
  expect(
    filesIn(join(resources, 'app.asar'))
      .filter((path) => !isCode(path))
      .sort((first, second) => first.localeCompare(second)),
  ).toEqual([
    'node_modules/better-sqlite3/package.json',
    `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`,
    'package.json',
  ]);
  expect(readdirSync(resources)).not.toContain('default_app.asar');
  expect(readdirSync(join(resources, 'app.asar.unpacked', 'dist'))).toEqual(['icon.png']);

  const notices = readFileSync(join(resources, 'LICENSES.txt'), 'utf8');
  const named = [...notices.matchAll(/^## (\S+)/gm)].map(([, name]) => name);
  const someOfEachKind = ['Parlour', 'better-sqlite3', 'zod', 'lit-html', 'lucide-static', 'Inter'];
  expect(named).toEqual(expect.arrayContaining(someOfEachKind));
  expect(named).not.toContain('vite');
  expect(notices, 'a package with no text of its licence').not.toMatch(/^## .*(?<!\(Apache-2\.0\))\n\n#/m);
});

test("it holds Electron's language files for Parlour's six languages, and no others", () => {
  const framework = '../Frameworks/Electron Framework.framework/Resources';
  const files = readdirSync(join(resources, process.platform === 'darwin' ? framework : '../locales'));
  const languages = files.flatMap((name) => /^([a-z]{2,3})([-_]\w+)?\.(pak|lproj)$/.exec(name)?.[1] ?? []);
  expect(new Set(languages)).toEqual(new Set(['de', 'en', 'es', 'fr', 'ja', 'pt']));
});

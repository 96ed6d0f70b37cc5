// Windows' own Node, run by wine. It runs Windows' branches of the code and SQLite's Windows binary, but no window.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, manifestIn } from '../lib/packages.mjs';
import { inCache, root } from '../lib/paths.mjs';
import { fail, outputOf, runStep, say } from '../lib/processes.mjs';
import { unlessDone } from '../lib/stamps.mjs';
import { ensureCommands } from '../lib/system-packages.mjs';

const NODE = 'nodejs=22.22.2';
const inWindows = (...parts) => inCache('windows', ...parts);

const env = {
  ...process.env,
  WINEPREFIX: inWindows('prefix'),
  WINEDEBUG: '-all',
  NO_COLOR: '1',
  // Wine would otherwise offer to download .NET and a browser, and add itself to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  // The checkout's packages serve both systems, but for the one binary that is looked for here.
  NODE_PATH: `Z:${inWindows('binding', 'node_modules')}`,
};

const run = (command, args) => runStep(command, args, { env }) || fail(`${command} failed; its output is above.`);

function installNode() {
  if (!outputOf('micromamba', ['--version'])) fail("Windows' Node comes from conda-forge, which needs micromamba.");
  say("installing Windows' Node");
  rmSync(inWindows('node'), { recursive: true, force: true });
  const source = ['--platform', 'win-64', '--no-deps', '-c', 'conda-forge', NODE];
  run('micromamba', ['create', '-y', '-q', '-p', inWindows('node'), ...source]);
}

function makePrefix() {
  ensureCommands({ ld: 'binutils' }, 'wine');
  say('setting up wine');
  run('wine', ['winecfg', '-v', 'win10']);
  // Vitest's bundler asks for random numbers from a library that wine 8 lacks. This one passes the call on.
  const definition = inWindows('bcryptprimitives.def');
  writeFileSync(definition, 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n');
  const library = join(env.WINEPREFIX, 'drive_c', 'windows', 'system32', 'bcryptprimitives.dll');
  run('ld', ['-m', 'i386pep', '--shared', '-e', '0', '-o', library, definition]);
}

function installBinding(binding) {
  // npm has to be forced to install another system's binary.
  const options = ['--force', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', ['install', '--prefix', inWindows('binding'), ...options, binding]);
}

async function ensureWindowsNode() {
  if (process.platform !== 'linux' || process.arch !== 'x64') fail("Windows' Node is run by wine, on Linux x64.");
  ensureCommands({ wine: 'wine wine64' }, "Windows' Node");
  mkdirSync(inWindows(), { recursive: true });
  const binding = `@rolldown/binding-win32-x64-msvc@${manifestIn(folderOf('rolldown')).version}`;
  await unlessDone(inWindows('.node'), NODE, installNode);
  await unlessDone(inWindows('.prefix'), env.WINEPREFIX, makePrefix);
  await unlessDone(inWindows('.binding'), binding, () => installBinding(binding));
  return inWindows('node', 'node.exe');
}

/** Prints the output at the end, and ends this process as well if Node fails. */
export async function runOnWindowsNode(args) {
  const node = await ensureWindowsNode();
  // Under wine, Node cannot write to a Linux pipe.
  const log = openSync(inWindows('output.log'), 'w');
  const { status } = spawnSync('wine', [node, ...args], { cwd: root, env, stdio: ['ignore', log, log] });
  closeSync(log);
  console.log(readFileSync(inWindows('output.log'), 'utf8'));
  if (status !== 0) fail("Windows' Node failed; its output is above.");
}

// npm test                        runs every stage that any system can
// npm test -- STAGE [ARGUMENT...]  runs one, and hands it the arguments
import { ensureBuilt } from './lib/bundles.mjs';
import { ensureDebianRoot } from './lib/debian-root.mjs';
import { asNode } from './lib/electron.mjs';
import { runTool, scriptOf } from './lib/packages.mjs';
import { fail, runOrExit, say } from './lib/processes.mjs';
import { ensureSandbox } from './lib/sandbox.mjs';
import { setUp } from './lib/set-up.mjs';
import { ensureCommands, hasDisplay, withDisplay } from './lib/system-packages.mjs';
import { ensureTestDeb, ensureTestPackage } from './lib/test-packages.mjs';
import { runOnWindowsNode } from './workarounds/wine.mjs';

/** The unit tests of all that touches the system, and of the engines, whose kernels are WebAssembly. */
const TESTED_ON_WINDOWS = [
  ...['data', 'transfer', 'sharing', 'history', 'studies', 'faults', 'shell'].map(
    (folder) => `test/unit/main/${folder}/`,
  ),
  'test/unit/cli/',
  'test/unit/build/',
  'test/unit/games/engines.test.ts',
  '/engine/',
];

const runtime = await setUp();
const { executable } = runtime;

function runPlaywright(project, args, env = {}) {
  const command = [scriptOf('@playwright/test', 'playwright'), 'test', `--project=${project}`, ...args];
  const display = hasDisplay ? {} : { PARLOUR_VIRTUAL_DISPLAY: '1' };
  return runOrExit(...withDisplay(executable, command), {
    env: { ...asNode(), PARLOUR_ELECTRON: executable, ...display, ...env },
  });
}

const stages = {
  format: () => runTool('prettier', ['--check', '--cache', '--cache-location=.cache/prettier', '.']),
  lint: (args) => runTool('oxlint', ['--type-aware', '--deny-warnings', ...args]),
  types: () => runOrExit(process.execPath, [scriptOf('typescript', 'tsc')]),
  unit: (args) => runOrExit(executable, [scriptOf('vitest'), 'run', ...args], { env: asNode() }),
  async e2e(args) {
    await ensureBuilt();
    ensureSandbox(runtime);
    await runPlaywright('e2e', args);
  },
  async package(args) {
    const built = await ensureTestPackage(runtime);
    ensureSandbox(runtime);
    await runPlaywright('package', args, { PARLOUR_PACKAGE: built, PARLOUR_ELECTRON_FOLDER: runtime.folder });
  },
};

/** These run only when they are named. */
const extraStages = {
  async install(args) {
    const { bare, archives } = await ensureDebianRoot();
    const checkers = {
      appstreamcli: 'appstream',
      'desktop-file-validate': 'desktop-file-utils',
      gio: 'libglib2.0-bin',
    };
    ensureCommands(checkers, "checking the deb's metadata");
    const deb = await ensureTestDeb(runtime);
    await runPlaywright('install', args, {
      PARLOUR_DEB: deb,
      PARLOUR_DEBIAN_BARE: bare,
      PARLOUR_DEBIAN_ARCHIVES: archives,
    });
  },
  installed([folder, ...args]) {
    if (!folder) fail('name the folder that Parlour is installed in: npm test -- installed FOLDER');
    return runPlaywright('package', ['packaged-app', ...args], { PARLOUR_INSTALLED: folder });
  },
  windows: (args) => runOnWindowsNode([scriptOf('vitest'), 'run', ...(args.length > 0 ? args : TESTED_ON_WINDOWS)]),
};

const allStages = { ...stages, ...extraStages };
const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(allStages, chosen))
  fail(`no stage "${chosen}"; use one of ${Object.keys(allStages).join(', ')}.`);
for (const name of chosen ? [chosen] : Object.keys(stages)) {
  say(`checking: ${name}`);
  await allStages[name](args);
}

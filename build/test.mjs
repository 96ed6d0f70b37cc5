// npm test                        runs every stage
// npm test -- STAGE [ARGUMENT...]  runs one, and hands it the arguments
import { ensureBuilt } from './lib/bundles.mjs';
import { asNode } from './lib/electron.mjs';
import { runTool, scriptOf } from './lib/packages.mjs';
import { packagePlainly } from './lib/packaging.mjs';
import { inCache } from './lib/paths.mjs';
import { fail, runOrExit, say } from './lib/processes.mjs';
import { ensureSandbox } from './lib/sandbox.mjs';
import { setUp } from './lib/set-up.mjs';
import { hasDisplay, withDisplay } from './lib/system-packages.mjs';

const runtime = await setUp();
const { executable } = runtime;
// Imported only now, because it needs the packages that set-up installs.
(await import('./lib/message-types.mjs')).writeMessageTypes();

function runPlaywright(project, args, env = {}) {
  ensureSandbox(runtime);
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
    await runPlaywright('e2e', args);
  },
  async package(args) {
    await ensureBuilt();
    const built = packagePlainly(runtime, inCache('test-package'));
    await runPlaywright('package', args, { PARLOUR_PACKAGE: built, PARLOUR_ELECTRON_FOLDER: runtime.folder });
  },
};

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(stages, chosen))
  fail(`no stage "${chosen}"; use one of ${Object.keys(stages).join(', ')}.`);
for (const name of chosen ? [chosen] : Object.keys(stages)) {
  say(`checking: ${name}`);
  await stages[name](args);
}

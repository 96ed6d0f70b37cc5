// npm test                        runs every stage
// npm test -- STAGE [ARGUMENT...]  runs one, and hands it the arguments
import { ensureBuilt } from './lib/bundles.mjs';
import { asNode } from './lib/electron.mjs';
import { fail, runOrExit, runTool, say, scriptOf } from './lib/processes.mjs';
import { setUp } from './lib/set-up.mjs';
import { withDisplay } from './lib/system-packages.mjs';

const { executable } = await setUp();

const stages = {
  format: () => runTool('prettier', ['--check', '--cache', '--cache-location=.cache/prettier', '.']),
  lint: (args) => runTool('oxlint', ['--type-aware', '--deny-warnings', ...args]),
  types: () => runOrExit(process.execPath, [scriptOf('typescript', 'tsc')]),
  unit: (args) => runOrExit(executable, [scriptOf('vitest'), 'run', ...args], { env: asNode() }),
  async e2e(args) {
    await ensureBuilt();
    const playwright = withDisplay(executable, [scriptOf('@playwright/test', 'playwright'), 'test', ...args]);
    await runOrExit(...playwright, { env: { ...asNode(), PARLOUR_ELECTRON: executable } });
  },
};

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !Object.hasOwn(stages, chosen))
  fail(`no stage "${chosen}"; use one of ${Object.keys(stages).join(', ')}.`);
for (const name of chosen ? [chosen] : Object.keys(stages)) {
  say(`checking: ${name}`);
  await stages[name](args);
}

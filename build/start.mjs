import { ensureBuilt } from './lib/bundles.mjs';
import { asApp, sandboxSwitches } from './lib/electron.mjs';
import { root } from './lib/paths.mjs';
import { runOrExit } from './lib/processes.mjs';
import { setUp } from './lib/set-up.mjs';

const { executable } = await setUp();
await ensureBuilt();
await runOrExit(executable, [root, ...sandboxSwitches, ...process.argv.slice(2)], { env: asApp() });

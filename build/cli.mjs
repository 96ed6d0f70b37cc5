import { ensureBuilt } from './lib/bundles.mjs';
import { asNode } from './lib/electron.mjs';
import { inProject } from './lib/paths.mjs';
import { runOrExit } from './lib/processes.mjs';
import { setUp } from './lib/set-up.mjs';

const { executable } = await setUp();
await ensureBuilt();
await runOrExit(executable, [inProject('dist', 'launch.cjs'), ...process.argv.slice(2)], { env: asNode() });

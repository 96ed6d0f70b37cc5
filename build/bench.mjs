import { ensureBuilt } from './lib/bundles.mjs';
import { asNode } from './lib/electron.mjs';
import { inProject } from './lib/paths.mjs';
import { runOrExit } from './lib/processes.mjs';
import { setUp } from './lib/set-up.mjs';
import { withDisplay } from './lib/system-packages.mjs';

const { executable } = await setUp();
await ensureBuilt();
const bench = withDisplay(executable, [inProject('test', 'bench', 'index.ts'), ...process.argv.slice(2)]);
await runOrExit(...bench, { env: { ...asNode(), PARLOUR_ELECTRON: executable } });

import { ensureBuilt } from './lib/bundles.mjs';
import { runInTerminal } from './lib/front-ends.mjs';
import { setUp } from './lib/set-up.mjs';

const runtime = await setUp();
await ensureBuilt();
await runInTerminal(runtime, process.argv.slice(2));

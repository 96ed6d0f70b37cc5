// Runs a TypeScript file on Electron's Node, which strips the types itself: npm run script -- FILE [ARGUMENT...]
import { asNode } from './lib/electron.mjs';
import { runOrExit } from './lib/processes.mjs';
import { setUp } from './lib/set-up.mjs';

const { executable } = await setUp();
await runOrExit(executable, process.argv.slice(2), { env: { ...asNode(), PARLOUR_ELECTRON: executable } });

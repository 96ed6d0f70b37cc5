#!/usr/bin/env node
// The `parlour` command, and `npm start`. It only starts Electron, because SQLite's binary would crash Node 20.
import { existsSync } from 'node:fs';
import { ensureBuilt } from './lib/bundles.mjs';
import { runInTerminal, spawnWindow } from './lib/front-ends.mjs';
import { readJson } from './lib/packages.mjs';
import { inProject, isCheckout } from './lib/paths.mjs';
import { fail, followOrExit } from './lib/processes.mjs';
import { setUp } from './lib/set-up.mjs';

if (!isCheckout && !existsSync(inProject('dist'))) {
  fail('npm installed this copy without building it. Install it again with --ignore-scripts=false.');
}
const runtime = await setUp();
if (isCheckout) await ensureBuilt();

const args = process.argv.slice(2);
const terminalWords = readJson(inProject('src', 'terminal-words.json'));
if (args.some((argument) => terminalWords.includes(argument))) await runInTerminal(runtime, args);
else await followOrExit(spawnWindow(runtime, args));

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './lib/bundles.mjs';
import { runTool } from './lib/processes.mjs';
import { setUp } from './lib/set-up.mjs';

const { folder } = await setUp();
await ensureBuilt();
const version = readFileSync(join(folder, 'version'), 'utf8').trim();
await runTool('electron-builder', ['--dir', `-c.electronDist=${folder}`, `-c.electronVersion=${version}`]);

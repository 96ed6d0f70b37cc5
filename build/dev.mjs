// Rebuilds on change. A change to the page reloads it; any other restarts the app.
import { once } from 'node:events';
import { bundles, ensureBuilt } from './lib/bundles.mjs';
import { spawnWindow } from './lib/front-ends.mjs';
import { inCache } from './lib/paths.mjs';
import { onInterruption, say } from './lib/processes.mjs';
import { setUp } from './lib/set-up.mjs';

const PAGE_BUNDLES = ['renderer', 'preload'];
const SETTLE_MS = 300;

const runtime = await setUp();
await ensureBuilt();
const { build } = await import('vite');

// Work in progress stays away from the developer's own games.
const appArguments = [`--user-data-dir=${inCache('dev-profile')}`, ...process.argv.slice(2)];

function launch() {
  const child = spawnWindow(runtime, appArguments, ['inherit', 'inherit', 'inherit', 'ipc']);
  child.on('exit', (code) => child.killed || process.exit(code ?? 1));
  return child;
}

let app = launch();
let timer;
const changed = new Set();

onInterruption(() => process.exit(0));
process.on('exit', () => app.kill());

async function refresh() {
  const needsRestart = [...changed].some((name) => !PAGE_BUNDLES.includes(name));
  changed.clear();
  // A restart that is under way will pick up this change too.
  if (app.killed) return;
  say(needsRestart ? 'restarting' : 'reloading');
  if (!needsRestart) return void app.send('reload');
  app.kill();
  await once(app, 'exit');
  app = launch();
}

for (const [name, bundle] of Object.entries(bundles)) {
  const watcher = await build({ ...bundle, build: { ...bundle.build, watch: {} } });
  let builds = 0;
  watcher.on('event', ({ code }) => {
    if (code !== 'BUNDLE_END' || ++builds === 1) return;
    changed.add(name);
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), SETTLE_MS);
  });
}

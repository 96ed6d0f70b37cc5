// Renders build/icon.svg into the files in build/icons, which are committed.
import { asApp, sandboxSwitches } from './lib/electron.mjs';
import { inCache, inProject } from './lib/paths.mjs';
import { runOrExit } from './lib/processes.mjs';
import { ensureSandbox } from './lib/sandbox.mjs';
import { setUp } from './lib/set-up.mjs';
import { withDisplay } from './lib/system-packages.mjs';

const runtime = await setUp();
ensureSandbox(runtime);
const args = [inProject('build', 'generators', 'icons.mjs'), `--user-data-dir=${inCache('icons-profile')}`];
await runOrExit(...withDisplay(runtime.executable, [...args, ...sandboxSwitches]), { env: asApp() });

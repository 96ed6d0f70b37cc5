import { ensureBuilt } from './bundles.mjs';
import { asNode } from './electron.mjs';
import { inProject } from './paths.mjs';
import { runOrExit } from './processes.mjs';
import { setUp } from './set-up.mjs';
import { withDisplay } from './system-packages.mjs';

/** Runs `test/FOLDER/index.ts`, which may drive the built app, with this script's own arguments. */
export async function runDriver(folder) {
  const { executable } = await setUp();
  await ensureBuilt();
  const command = withDisplay(executable, [inProject('test', folder, 'index.ts'), ...process.argv.slice(2)]);
  await runOrExit(...command, { env: { ...asNode(), PARLOUR_ELECTRON: executable } });
}

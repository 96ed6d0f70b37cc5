// npm run package                  builds this system's installers into release/, or as much as it can
// npm run package -- --strict      fails instead of leaving anything out
// Other arguments go to electron-builder.
import { relative } from 'node:path';
import { ensureBuilt } from './lib/bundles.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { mayDownload } from './lib/downloads.mjs';
import { ensureElectron } from './lib/electron.mjs';
import { folderOf, manifestIn } from './lib/packages.mjs';
import {
  canBuildDeb,
  debIn,
  packageDeb,
  packagePlainly,
  plainPackageIn,
  runBuilder,
  versionOf,
} from './lib/packaging.mjs';
import { inProject, root } from './lib/paths.mjs';
import { fail, say } from './lib/processes.mjs';

const INSTALLERS = { linux: 'the deb and the AppImage', win32: 'the NSIS installers', darwin: 'the dmg files' };

/** Gives the reason if it could not. */
async function buildInstallers(args) {
  if (!(await mayDownload(process.env.ELECTRON_BUILDER_BINARIES_MIRROR))) {
    return "electron-builder's tools cannot be downloaded";
  }
  return runBuilder(args) ? null : 'electron-builder failed, as shown above';
}

async function buildTheRest(obstacle) {
  const runtime = await ensureElectron();
  const output = inProject('release');
  packagePlainly(runtime, output);
  say(`built ${relative(root, plainPackageIn(output))}`);
  if (canBuildDeb()) {
    packageDeb(runtime, output);
    say(`built ${relative(root, debIn(output))}`);
  }
  say(`left out ${canBuildDeb() ? 'the AppImage' : INSTALLERS[process.platform]}, because ${obstacle}`);
  const wanted = manifestIn(folderOf('electron')).version;
  if (versionOf(runtime) !== wanted) say(`it holds Electron ${versionOf(runtime)}; a release holds ${wanted}`);
}

ensureDependencies();
await ensureBuilt();
const args = process.argv.slice(2);
const obstacle = await buildInstallers(args.filter((argument) => argument !== '--strict'));
if (!obstacle) say('the packages are in release/');
else if (args.includes('--strict')) fail(`could not build ${INSTALLERS[process.platform]}, because ${obstacle}.`);
else await buildTheRest(obstacle);

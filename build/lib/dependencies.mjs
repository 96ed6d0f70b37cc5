import { existsSync } from 'node:fs';
import { manifestIn, readJson } from './packages.mjs';
import { inProject } from './paths.mjs';
import { fail, runStep, say } from './processes.mjs';

// Every native binary ships inside its package, so no install script is needed. The switches that look needless undo
// what an outer npm command, such as `npm install --global`, leaves in the environment.
const INSTALL = 'npm ci --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund --loglevel=error';

const versionAt = (path) => existsSync(inProject(path, 'package.json')) && manifestIn(inProject(path)).version;

function isInstalled() {
  // npm writes this last, so an interrupted install lacks it.
  if (!existsSync(inProject('node_modules', '.package-lock.json'))) return false;
  return Object.entries(readJson(inProject('package-lock.json')).packages).every(
    ([path, { version, optional }]) => path === '' || optional || versionAt(path) === version,
  );
}

export function ensureDependencies() {
  if (isInstalled()) return;
  say('installing dependencies');
  // On Windows npm is a .cmd file, which only a shell can run.
  if (!runStep(INSTALL, [], { shell: true })) fail('`npm ci` failed; its output is above.');
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { condaRuntimeFolder, installCondaRuntime } from './electron-from-conda.mjs';
import { inProject } from './paths.mjs';
import { fail, isRoot, runStep, say, scriptOf } from './processes.mjs';

const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const REACH_LIMIT_MS = 5000;
const officialFolder = inProject('node_modules', 'electron', 'dist');

const NO_RUNTIME = `could not get the Electron runtime. Do one of these and try again:
  - connect to a network that reaches github.com, or set ELECTRON_MIRROR to a mirror that you can reach;
  - unpack an Electron release yourself and set ELECTRON_OVERRIDE_DIST_PATH to its folder;
  - on Linux x64, install micromamba, so that Electron can come from conda-forge.`;

function runtimeIn(folder) {
  const executable = join(folder, EXECUTABLES[process.platform] ?? 'electron');
  return existsSync(executable) ? { folder, executable } : null;
}

async function mayReachDownloads() {
  // Node's fetch ignores proxies and mirrors that the installer honours, so only the installer can tell.
  if (process.env.ELECTRON_MIRROR || process.env.ELECTRON_GET_USE_PROXY) return true;
  const probe = fetch('https://github.com', { method: 'HEAD', signal: AbortSignal.timeout(REACH_LIMIT_MS) });
  return probe.then(
    (response) => response.ok,
    () => false,
  );
}

async function installOfficialRuntime() {
  if (!(await mayReachDownloads())) return false;
  say('downloading Electron');
  return runStep(process.execPath, [scriptOf('electron', 'install-electron')]);
}

/** Finds or fetches an Electron runtime, and gives its `folder` and `executable`. */
export async function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return runtimeIn(override) ?? fail(`ELECTRON_OVERRIDE_DIST_PATH holds no Electron: ${override}`);

  const findPrepared = () => runtimeIn(officialFolder) ?? runtimeIn(condaRuntimeFolder);
  if (!findPrepared() && !(await installOfficialRuntime())) installCondaRuntime();
  return findPrepared() ?? fail(NO_RUNTIME);
}

/** The environment in which Electron acts as plain Node: the Node that ships, and the one SQLite's binary needs. */
export const asNode = () => ({ ...process.env, ELECTRON_RUN_AS_NODE: '1' });

/** The environment in which Electron opens windows, even from an editor's terminal that set it to act as Node. */
export function asApp() {
  const { ELECTRON_RUN_AS_NODE: _, ...environment } = process.env;
  return environment;
}

/** Chromium refuses to start its sandbox as root. Everyone else keeps it. */
export const sandboxSwitches = isRoot ? ['--no-sandbox'] : [];

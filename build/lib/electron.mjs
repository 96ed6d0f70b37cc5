import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { condaRuntimeFolder, installCondaRuntime } from '../workarounds/electron-from-conda.mjs';
import { mayDownload } from './downloads.mjs';
import { folderOf, manifestIn, searchPathsFrom } from './packages.mjs';
import { inCache } from './paths.mjs';
import { fail, isRoot, runStep, say } from './processes.mjs';

const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };

const NO_RUNTIME = `could not get the Electron runtime. Do one of these and try again:
  - connect to a network that reaches github.com, or set ELECTRON_MIRROR to a mirror that you can reach;
  - behind a proxy, set HTTPS_PROXY, and set ELECTRON_GET_USE_PROXY to 1;
  - unpack an Electron release yourself and set ELECTRON_OVERRIDE_DIST_PATH to its folder;
  - on Linux x64, install micromamba, so that Electron can come from conda-forge.`;

function runtimeIn(folder) {
  const executable = resolve(folder, EXECUTABLES[process.platform] ?? 'electron');
  return existsSync(executable) ? { folder: resolve(folder), executable } : null;
}

/** Electron's installer writes beside itself, where we may not, so a copy of it is run. */
async function installOfficialRuntime(installer, destination) {
  if (!(await mayDownload(process.env.ELECTRON_MIRROR))) return false;
  say('downloading Electron');
  mkdirSync(inCache(), { recursive: true });
  const copy = mkdtempSync(inCache('download-'));
  try {
    cpSync(installer, copy, { recursive: true, dereference: true });
    const env = { ...process.env, NODE_PATH: searchPathsFrom(installer).join(delimiter) };
    const succeeded = runStep(process.execPath, [join(copy, manifestIn(copy).bin['install-electron'])], { env });
    if (succeeded) renameSync(join(copy, 'dist'), destination);
    return succeeded;
  } finally {
    rmSync(copy, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Finds or fetches an Electron runtime, and gives its `folder` and `executable`. */
export async function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return runtimeIn(override) ?? fail(`ELECTRON_OVERRIDE_DIST_PATH holds no Electron: ${override}`);

  const installer = folderOf('electron');
  const officialFolder = inCache(`electron-${manifestIn(installer).version}`);
  const findPrepared = () => [officialFolder, join(installer, 'dist'), condaRuntimeFolder].map(runtimeIn).find(Boolean);
  if (!findPrepared() && !(await installOfficialRuntime(installer, officialFolder))) installCondaRuntime();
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

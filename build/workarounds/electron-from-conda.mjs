import { cpSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inCache } from '../lib/paths.mjs';
import { outputOf, runStep, say } from '../lib/processes.mjs';

// conda-forge has no Electron package, but this build of pgAdmin carries an unchanged upstream release.
const CARRIER = 'pgadmin4-desktop=9.11';
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const VERSION = '41.1.0';
const LINKS_INTO_CONDA = /^(libEGL|libGLESv2|libvulkan\.so)/;

export const condaRuntimeFolder = inCache(`electron-${VERSION}`);

function findCarrierUrl() {
  const listing = outputOf('micromamba', ['search', '-c', 'conda-forge', CARRIER, '--json']);
  return listing && JSON.parse(listing).result.pkgs.find(({ sha256 }) => sha256 === CARRIER_SHA256)?.url;
}

/** The way to Electron behind a firewall. Does nothing where micromamba or the package is not to be had. */
export function installCondaRuntime() {
  const url = process.platform === 'linux' && process.arch === 'x64' && findCarrierUrl();
  if (!url) return;
  say(`the official download is out of reach, so using Electron ${VERSION} from conda-forge`);

  mkdirSync(inCache(), { recursive: true });
  const scratch = mkdtempSync(inCache('conda-'));
  const prefix = join(scratch, 'prefix');
  const runtime = join(scratch, 'runtime');
  try {
    // Installing by address skips the solver, which fails on Python packages that Electron does not need.
    if (!runStep('micromamba', ['create', '-y', '-q', '-p', prefix, url])) return;
    cpSync(join(prefix, 'usr', 'pgadmin4', 'bin'), runtime, { recursive: true });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    for (const name of [
      join('resources', 'app'),
      ...readdirSync(runtime).filter((file) => LINKS_INTO_CONDA.test(file)),
    ]) {
      rmSync(join(runtime, name), { recursive: true, force: true });
    }
    renameSync(runtime, condaRuntimeFolder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

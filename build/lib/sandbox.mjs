import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fail, isRoot } from './processes.mjs';

const SET_USER_ID = 0o4000;

/** Ubuntu 24.04 keeps user namespaces from most programs, and Chromium then needs its helper to run as root. */
export function sandboxNeedsHelper() {
  if (process.platform !== 'linux' || isRoot) return false;
  const { error, status } = spawnSync('unshare', ['--user', '--map-root-user', 'true']);
  return !error && status !== 0;
}

/** Says how to let the sandbox start, where Chromium would only crash. */
export function ensureSandbox({ folder }, args = []) {
  const helper = join(folder, 'chrome-sandbox');
  if (args.includes('--no-sandbox') || !sandboxNeedsHelper()) return;
  const { uid, mode } = statSync(helper);
  if (uid === 0 && mode & SET_USER_ID) return;
  fail(`this system restricts user namespaces, so Chromium's sandbox needs its helper. Run once:
  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`);
}

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** With no separator at its end, which on Windows would escape a closing quote. */
export const root = resolve(fileURLToPath(import.meta.url), '../../..');

/** A path inside the project. */
export const inProject = (...parts) => join(root, ...parts);

/** False in a copy that npm installed, which has only the bundle and may be read-only. */
export const isCheckout = existsSync(inProject('package-lock.json'));

function userCache() {
  if (process.platform === 'win32') return process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

const cache = isCheckout ? inProject('.cache') : join(userCache(), 'parlour-runtime');

/** A path inside the folder of things that set-up prepared. */
export const inCache = (...parts) => join(cache, ...parts);

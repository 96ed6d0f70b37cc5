import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';

const MOST_BYTES = 15_000_000;
const OWN_PART = /^(app\.asar|LICENSES\.txt$)/;

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Gives the size of all that Parlour adds to Electron, and throws if that is not as it should be. */
export function checkOwnPart(resources, target) {
  const files = readdirSync(resources, { recursive: true })
    .filter((name) => OWN_PART.test(name))
    .map((name) => ({ name: basename(name), stats: statSync(join(resources, name)) }))
    .filter(({ stats }) => stats.isFile());

  const binaries = files.map(({ name }) => name).filter((name) => name.endsWith('.node'));
  if (binaries.join() !== `${target}.node`) {
    throw new Error(
      `A package for ${target} needs just that SQLite binary, but has: ${binaries.join(', ') || 'none'}.`,
    );
  }
  const bytes = files.reduce((sum, { stats }) => sum + stats.size, 0);
  if (bytes >= MOST_BYTES) {
    throw new Error(`The app's own part is ${megabytes(bytes)}, and must stay under ${megabytes(MOST_BYTES)}.`);
  }
  return bytes;
}

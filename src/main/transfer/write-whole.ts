import { createWriteStream, rmSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { putInPlace } from '../data/backups/copies.ts';
import { exporting } from '../data/backups/unfinished-exports.ts';

/** `target` appears only once `write` has finished. A write that fails or is killed leaves no half of a file. */
export const writeWhole = (
  dataFolder: string,
  target: string,
  write: (file: Writable) => Promise<void>,
): Promise<void> =>
  exporting(dataFolder, target, async (partial) => {
    try {
      await write(createWriteStream(partial));
      putInPlace(partial, target);
    } finally {
      rmSync(partial, { force: true });
    }
  });

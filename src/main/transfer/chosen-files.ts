// What is asked of a file that the user has chosen, before anything reads or writes it.
import { realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { refusal } from '../../base/result.ts';

const MEGABYTE = 2 ** 20;

export function requireFileWithin(file: string, mostBytes: number): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw refusal('not-a-file');
  if (stats.size > mostBytes) throw refusal('file-too-large', { megabytes: mostBytes / MEGABYTE });
}

/** The folder must still be there. An export into the data folder could take the place of the database or of a backup. */
export function requireOutside(dataFolder: string, target: string): void {
  const folder = dirname(target);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw refusal('folder-gone', { folder });
  const way = relative(realpathSync(dataFolder), realpathSync(folder));
  if (way.split(sep)[0] !== '..' && !isAbsolute(way)) throw refusal('file-in-data-folder');
}

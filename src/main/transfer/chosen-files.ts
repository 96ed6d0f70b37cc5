// What is asked of a file that the user has chosen, before anything reads or writes it.
import { realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { Refusal } from '../../base/result.ts';

const MEGABYTE = 2 ** 20;

export function requireFileWithin(file: string, mostBytes: number): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Refusal('That is not a file, or it is no longer there.');
  if (stats.size > mostBytes) throw new Refusal(`That is too large: the limit is ${mostBytes / MEGABYTE} MB.`);
}

/** An export there could take the place of the database or of a backup. */
export function requireOutside(dataFolder: string, target: string): void {
  const way = relative(realpathSync(dataFolder), realpathSync(dirname(target)));
  if (way.split(sep)[0] !== '..' && !isAbsolute(way))
    throw new Refusal('That is Parlour’s own data folder. Save the file somewhere else.');
}

// An export is written under a hidden name beside its target. A note of that lets the next start remove what a kill left.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { removeDatabase } from './copies.ts';

const noteIn = (dataFolder: string): string => join(dataFolder, 'exporting.txt');

/** The target's own name may already be as long as a name can be. */
const LONGEST_STEM = 60;

const partialOf = (target: string): string =>
  join(dirname(target), `.${basename(target).slice(0, LONGEST_STEM)}.partial`);

/** A full disk is a good reason to export to another, and a disk that has been unplugged is none to refuse to start. */
function ifPossible(housework: () => void): void {
  try {
    housework();
  } catch {
    // At worst a hidden file stays behind.
  }
}

/** `write` gets the name to write under, and puts that file in place or removes it. */
export async function exporting(
  dataFolder: string,
  target: string,
  write: (partial: string) => Promise<void>,
): Promise<void> {
  ifPossible(() => writeFileSync(noteIn(dataFolder), target));
  try {
    await write(partialOf(target));
  } finally {
    ifPossible(() => rmSync(noteIn(dataFolder)));
  }
}

export function removeUnfinishedExport(dataFolder: string): void {
  const note = noteIn(dataFolder);
  if (!existsSync(note)) return;
  ifPossible(() => {
    removeDatabase(partialOf(readFileSync(note, 'utf8')));
    rmSync(note);
  });
}

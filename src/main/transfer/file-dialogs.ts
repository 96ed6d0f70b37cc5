// How main asks the user for a file, and what it asks of that file before anything reads or writes it.
import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import type { Message } from '../../base/message.ts';
import { refusal } from '../../base/result.ts';

const MEGABYTE = 2 ** 20;

export function requireFileWithin(file: string, mostBytes: number): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw refusal('not-a-file');
  if (stats.size > mostBytes) throw refusal('file-too-large', { megabytes: mostBytes / MEGABYTE });
}

/** The folder must still be there. An export into the data folder could take the place of the database or of a backup. */
export function requireOutside(dataFolder: string, folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw refusal('folder-gone', { folder });
  const way = relative(realpathSync(dataFolder), realpathSync(folder));
  if (way.split(sep)[0] !== '..' && !isAbsolute(way)) throw refusal('file-in-data-folder');
}

export interface FileKind {
  /** As the dialog's filter shows it. */
  readonly name: Message;
  readonly extension: string;
  readonly otherExtensions?: readonly string[];
}

/** How main asks the user for a file. Each gives its path, or null if they cancel. */
export interface FileDialogs {
  chooseToOpen(kind: FileKind): Promise<string | null>;
  chooseToSave(kind: FileKind, suggestedName: Message): Promise<string | null>;
  chooseFolder(): Promise<string | null>;
  showFolder(folder: string): Promise<void>;
}

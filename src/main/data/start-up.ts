// Gets parlour.db ready to be opened, whatever has happened to it. It takes long only when something has.
import { closeSync, existsSync, openSync, readSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { message, type Message } from '../../base/message.ts';
import { refusal } from '../../base/result.ts';
import type { Backups } from './backups.ts';
import {
  copyAsItIs,
  isUnreadable,
  kindOf,
  readCopy,
  reading,
  requireIntact,
  requireSchema,
  writeCopy,
  writeEmptyDatabase,
} from './copies.ts';
import { newAsideFolder } from './mending.ts';

type Loss = 'missing' | 'empty' | 'damaged';

/** SQLite takes a larger number in this byte for a file of a later SQLite, which it will only read. */
const WRITE_VERSION = { at: 18, latest: 2 };

/** While this file is there, a start checks the whole database. */
export const checkMarkOf = (file: string): string => `${file}.check`;

function hasWritableHeader(file: string): boolean {
  const [byte, descriptor] = [Buffer.alloc(1), openSync(file, 'r')];
  readSync(descriptor, byte, { position: WRITE_VERSION.at });
  closeSync(descriptor);
  return byte[0] <= WRITE_VERSION.latest;
}

function examine(file: string): Loss | 'older' | 'current' {
  if (!existsSync(file)) return 'missing';
  // SQLite would take this for a new database, and delete its write-ahead log.
  if (statSync(file).size <= 1) return 'empty';
  const isWritable = hasWritableHeader(file);
  try {
    return reading(file, (database) => {
      const kind = kindOf(database);
      if (kind === 'newer') throw refusal('database-from-newer-release');
      if (kind === 'foreign' || !isWritable) return 'damaged';
      requireSchema(database);
      // As a rule only the users are checked, so that a start does not grow with the games. Each backup checks the rest.
      requireIntact(database, kind === 'older' || existsSync(checkMarkOf(file)) ? undefined : 'users');
      return kind;
    });
  } catch (error) {
    if (isUnreadable(error)) return 'damaged';
    throw error;
  }
}

/** Gives the folder that the file and its write-ahead log went to, or null if there was nothing to move. */
function setAside(file: string, now: number): string | null {
  const remains = ['', '-wal', '-shm', '-journal'].map((suffix) => file + suffix).filter(existsSync);
  if (remains.length === 0) return null;
  const folder = newAsideFolder(dirname(file), now);
  for (const each of remains) renameSync(each, join(folder, basename(each)));
  return folder;
}

function newestGood(backups: Backups): string | null {
  for (const { file } of backups.list()) {
    const unfit = readCopy(file, () => null);
    if (unfit === 'newer') throw refusal('database-from-newer-release');
    if (unfit === null) return file;
  }
  return null;
}

export interface Replacement {
  readonly notice: Message;
  /** The damaged database, which may hold sound rows that the backup lacks. */
  readonly remains: string | null;
}

function replace(file: string, loss: Loss, backups: Backups, now: number): Replacement | null {
  const backup = newestGood(backups);
  const folder = setAside(file, now);
  if (backup) {
    writeFileSync(checkMarkOf(file), '');
    readCopy(backup, ({ database }) => (writeCopy(database, file), null));
  } else writeEmptyDatabase(file);
  if (!folder && backups.list().length === 0) return null;
  const sentences = {
    loss: message(`database-was-${loss}`),
    outcome: backup ? message('repair-from-backup', { at: statSync(backup).mtimeMs }) : message('repair-afresh'),
  };
  return {
    notice: folder ? message('repair-with-old-files', { ...sentences, folder }) : message('repair', sentences),
    remains: folder && loss === 'damaged' ? join(folder, basename(file)) : null,
  };
}

/** It can be cut short at any step: the next start carries on from there. Null if the file is the one that was there. */
export function prepareDatabase(file: string, backups: Backups, now: number): Replacement | null {
  const found = examine(file);
  if (found === 'current') return null;
  if (found !== 'older') return replace(file, found, backups, now);
  copyAsItIs({ file, target: backups.next('before-update', now).file });
  // The older formats have no checksums, so what they hold is checked once it has been migrated.
  writeFileSync(checkMarkOf(file), '');
  return null;
}

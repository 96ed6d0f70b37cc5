// Gets the database ready to open, whatever has happened to it. It takes long only when something has.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { message, type Message } from '../../base/message.ts';
import { dayAt } from '../../core/progress/days.ts';
import { refusal } from '../../base/result.ts';
import { causeOf, codeOf } from '../faults/causes.ts';
import { openDatabase } from '../store/database.ts';
import type { BackupFiles } from './backup-files.ts';
import {
  copyChecked,
  kindOf,
  putInPlace,
  reading,
  removeDatabase,
  requireSound,
  unpack,
  withCompanions,
} from './copies.ts';

type Loss = 'missing' | 'empty' | 'damaged';

const checkMarkOf = (file: string): string => `${file}.check`;

/** Has the next start check the whole database. */
export const markForCheck = (file: string): void => writeFileSync(checkMarkOf(file), '');

function examine(file: string, backups: BackupFiles): Loss | null {
  if (!existsSync(file)) return 'missing';
  // SQLite would take this for a new database, and delete its write-ahead log.
  if (statSync(file).size <= 1) return 'empty';
  try {
    const kind = reading(file, (database) => {
      const found = kindOf(database);
      // Start-up reads only the users. The rest is checked with each backup, so that start-up does not grow with it.
      if (found === 'current') requireSound(database, existsSync(checkMarkOf(file)) ? undefined : 'users');
      return found;
    });
    if (kind === 'newer') throw refusal('database-from-newer-release');
    if (kind === 'older') copyChecked({ file, target: backups.nextFile('before-update') });
    return kind === 'foreign' ? 'damaged' : null;
  } catch (error) {
    // A table that is gone is a plain error to SQLite.
    if (causeOf(error) === 'damage' || codeOf(error) === 'SQLITE_ERROR') return 'damaged';
    throw error;
  }
}

/** Gives the backup that `target` was made from, or null if none is good. */
function unpackNewestGood(backups: BackupFiles, target: string): string | null {
  for (const { file } of backups.list()) {
    const unfit = unpack({ file, target });
    if (unfit === 'newer') throw refusal('database-from-newer-release');
    if (unfit === null) return file;
  }
  return null;
}

/** Gives the folder that they went to, or null if there was nothing to move. */
function setAside(file: string): string | null {
  const remains = withCompanions(file).filter(existsSync);
  if (remains.length === 0) return null;
  const parent = join(dirname(file), 'damaged');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, `${dayAt(Date.now())}_`));
  for (const each of remains) renameSync(each, join(folder, basename(each)));
  return folder;
}

function describeRepair(loss: Loss, backup: string | null, folder: string | null): Message {
  const sentences = {
    loss: message(`database-was-${loss}`),
    outcome: backup ? message('repair-from-backup', { at: statSync(backup).mtimeMs }) : message('repair-afresh'),
  };
  return folder ? message('repair-with-old-files', { ...sentences, folder }) : message('repair', sentences);
}

/**
 * Leaves a database at `file` that this release can open, and gives what the user should be told of it, if anything.
 * It can be cut short at any step: the next start carries on from there.
 */
export function prepareDatabase(file: string, backups: BackupFiles): Message | null {
  const loss = examine(file, backups);
  const news = loss && replaceLost(file, backups, loss);
  rmSync(checkMarkOf(file), { force: true });
  return news;
}

function replaceLost(file: string, backups: BackupFiles, loss: Loss): Message | null {
  // Even a first database is made under another name, so an empty file is always one that something has emptied.
  const partial = `${file}.partial`;
  const backup = unpackNewestGood(backups, partial);
  if (!backup) {
    removeDatabase(partial);
    openDatabase(partial).close();
  }
  const asideFolder = setAside(file);
  putInPlace(partial, file);
  const isFirstStart = !asideFolder && backups.list().length === 0;
  return isFirstStart ? null : describeRepair(loss, backup, asideFolder);
}

// Opens the database, whatever has happened to it. It takes long only when something has.
import type { Database } from 'better-sqlite3';
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { message, type Message } from '../../../base/message.ts';
import { refusal } from '../../../base/result.ts';
import { causeOf } from '../../faults/causes.ts';
import { openDatabase } from '../database.ts';
import { findUnsound } from '../soundness/mending.ts';
import type { BackupFiles } from './backup-files.ts';
import { carryOnBehind, keepBackupAhead } from './behind.ts';
import { checkRows, withSpares } from './checking.ts';
import {
  copyChecked,
  hasWritableHeader,
  isUnreadable,
  kindOf,
  putInPlace,
  reading,
  removeDatabase,
  requireSchema,
  requireSound,
  unpack,
  withCompanions,
} from './copies.ts';
import { newAsideFolder, repairRows } from './repairs.ts';

type Loss = 'missing' | 'empty' | 'damaged';

export interface Opened {
  readonly database: Database;
  /** What its users should be told. */
  readonly notices: readonly Message[];
}

const checkMarkOf = (file: string): string => `${file}.check`;

/** Has the next start check the whole database. */
export const markForCheck = (file: string): void => writeFileSync(checkMarkOf(file), '');

function examine(file: string, backups: BackupFiles): Loss | { readonly backupAhead: string | null } {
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
      const backupAhead = keepBackupAhead(database, backups);
      // As a rule start-up checks only the users, so that it does not grow with the games. Each backup checks the rest.
      requireSound(database, backupAhead || existsSync(checkMarkOf(file)) ? undefined : 'users');
      if (kind === 'older') copyChecked({ file, target: backups.nextFile('before-update') });
      return { backupAhead };
    });
  } catch (error) {
    if (isUnreadable(error)) return 'damaged';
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
  const folder = newAsideFolder(dirname(file));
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

function replaceLost(file: string, backups: BackupFiles, loss: Loss): Message[] {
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
  return isFirstStart ? [] : [describeRepair(loss, backup, asideFolder)];
}

function openAndRepair(
  file: string,
  backups: BackupFiles,
  backupAhead: string | null,
  earlier: Message[] = [],
): Opened {
  const database = openDatabase(file);
  try {
    const unsound =
      backupAhead || existsSync(checkMarkOf(file))
        ? checkRows({ file })
        : withSpares(database, findUnsound(database, 'at-start'), backups);
    const notices = [...earlier, ...repairRows(database, unsound)];
    if (backupAhead) carryOnBehind(database, backupAhead, backups);
    rmSync(checkMarkOf(file), { force: true });
    return { database, notices };
  } catch (error) {
    database.close();
    throw error;
  }
}

/** It can be cut short at any step: the next start carries on from there. */
export function openWhateverHappened(file: string, backups: BackupFiles): Opened {
  const found = examine(file, backups);
  try {
    if (typeof found !== 'string') return openAndRepair(file, backups, found.backupAhead);
  } catch (error) {
    if (causeOf(error) !== 'damage') throw error;
  }
  return openAndRepair(file, backups, null, replaceLost(file, backups, typeof found === 'string' ? found : 'damaged'));
}

// A database is behind its newest backup when a write-ahead log has been lost, or swapped for a stale one.
import type { Database } from 'better-sqlite3';
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { message, type Message } from '../../../base/message.ts';
import { progressOf, startLineage } from '../bookkeeping.ts';
import type { BackupFiles } from './backup-files.ts';
import { isIntact, reading, readingUnpacked } from './copies.ts';
import { chosenLocksIn, setLocks } from './locks.ts';

/** The newest backup, now kept for good and on offer, if it has come further than the database. */
export function keepBackupAhead(database: Database, backups: BackupFiles): string | null {
  const progress = progressOf(database);
  const newest = backups.list().at(0);
  try {
    if (!newest || reading(newest.file, progressOf) <= progress || !isIntact(newest.file)) return null;
  } catch {
    // A backup that cannot be read is no reason not to start.
    return null;
  }
  return backups.keepAsAhead(newest);
}

/** Whether or not the backup is restored, its passwords are the latest that were set on this computer. */
export function carryOnBehind(database: Database, backupAhead: string, backups: BackupFiles): void {
  const target = join(backups.folder, 'ahead.partial');
  const locks = readingUnpacked({ file: backupAhead, target }, chosenLocksIn)?.values() ?? [];
  database.transaction(() => {
    setLocks(database, locks);
    // From here on it gives out ids that stand for other things in that backup.
    startLineage(database);
  })();
}

export const noticeOfOffer = (backup: string): Message =>
  message('database-behind', { at: statSync(backup).mtimeMs, backup: basename(backup) });

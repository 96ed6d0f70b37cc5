// Reads a database's rows with the help of its backups, which say what has changed and hold spares for what is unsound.
import type { Database } from 'better-sqlite3';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lineageOf } from '../bookkeeping.ts';
import { findUnsound, type UnsoundRow } from '../soundness/mending.ts';
import { readersOf } from '../soundness/row-reader.ts';
import { BackupFiles } from './backup-files.ts';
import { copyChecked, type CopyOrder, isIntact, kindOf, reading, readingUnpacked } from './copies.ts';

/** Gives each row the spare of the newest backup that can mend it. */
export function withSpares(database: Database, unsound: UnsoundRow[], backups: BackupFiles): UnsoundRow[] {
  const readerOf = readersOf(database);
  const target = join(backups.folder, 'spares.partial');

  function takeSpares(backup: Database, at: number): void {
    if (lineageOf(backup) !== lineageOf(database)) return;
    const spareReaderOf = readersOf(backup);
    for (const each of unsound.filter(({ spare }) => !spare)) {
      const [row, spare] = [readerOf, spareReaderOf].map((readers) => readers(each.table).find(each.key));
      if (row && spare && readerOf(each.table).patchFor(row, spare)) each.spare = { row: spare, at };
    }
  }

  for (const { file } of backups.list()) {
    if (unsound.every(({ spare }) => spare)) break;
    readingUnpacked({ file, target }, (backup) => takeSpares(backup, statSync(file).mtimeMs));
  }
  return unsound;
}

/** A backup of the present format is only ever made of sound rows, so a row that is as it was there need not be read. */
function findUnsoundChanges(database: Database, backups: BackupFiles): UnsoundRow[] {
  const last = backups.list().at(0)?.file;
  if (!last || !isIntact(last) || reading(last, kindOf) !== 'current') return findUnsound(database, 'all');
  database.prepare('ATTACH ? AS last_backup').run(last);
  return findUnsound(database, { attached: 'last_backup' });
}

const checkAgainst = (backups: BackupFiles, file: string): UnsoundRow[] =>
  reading(file, (database) => withSpares(database, findUnsoundChanges(database, backups), backups));

/** The unsound rows of the database in use. */
export const checkRows = ({ file }: { readonly file: string }): UnsoundRow[] =>
  checkAgainst(new BackupFiles(dirname(file)), file);

/** Makes a backup if every row is sound. Otherwise it makes none, and gives those that are not. */
export function backUp({ file, target }: CopyOrder): UnsoundRow[] {
  let unsound: UnsoundRow[] = [];
  copyChecked({ file, target }, (copy) => (unsound = checkAgainst(new BackupFiles(dirname(file)), copy)).length === 0);
  return unsound;
}

// Making and checking whole copies of the database. A backup and an export are the same kind of file.
import Sqlite, { type Database } from 'better-sqlite3';
import { chmodSync, closeSync, copyFileSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { causeOf, codeOf } from '../faults/causes.ts';
import { openDatabase } from '../store/database.ts';
import { APPLICATION_ID, formatVersionOf, MIGRATIONS } from '../store/migrations/index.ts';

export const COPY_EXTENSION = 'parlour';

/** SQLite keeps a database's latest changes in files beside it, so they all go wherever it goes. */
export const withCompanions = (file: string): string[] =>
  ['', '-wal', '-shm', '-journal'].map((suffix) => file + suffix);

export function removeDatabase(file: string): void {
  for (const each of withCompanions(file)) rmSync(each, { force: true });
}

/** A connection that can write would fold the write-ahead log into the file as it closed. This one changes neither. */
export function reading<Value>(file: string, read: (database: Database) => Value): Value {
  const database = new Sqlite(file, { readonly: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

/** Throws as SQLite itself does when it meets damage. With no `table`, it reads the whole file. */
export function requireSound(database: Database, table?: string): void {
  const verdict = String(database.pragma(`integrity_check(${table ?? 1})`, { simple: true }));
  if (verdict !== 'ok') throw new Sqlite.SqliteError(verdict, 'SQLITE_CORRUPT');
}

type Kind = 'foreign' | 'newer' | 'older' | 'current';

export function kindOf(database: Database): Kind {
  const version = formatVersionOf(database);
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID || version < 1) return 'foreign';
  if (version === MIGRATIONS.length) return 'current';
  return version > MIGRATIONS.length ? 'newer' : 'older';
}

/** Renames a file once it is surely on the disk, so that its name never stands for half of it. */
export function putInPlace(partial: string, target: string): void {
  const descriptor = openSync(partial, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  try {
    renameSync(partial, target);
  } catch (error) {
    // Windows will not replace a file that another program has open, and calls that a lack of permission.
    if (process.platform !== 'win32' || codeOf(error) !== 'EPERM') throw error;
    throw Object.assign(new Error(`${target} is in use.`, { cause: error }), { code: 'EBUSY' });
  }
}

export interface CopyOrder {
  readonly file: string;
  readonly target: string;
}

/** Copies a database that may be in use, as it is at one moment. A damaged one throws, and leaves no copy. */
export function copyChecked({ file, target }: CopyOrder): void {
  const partial = `${target}.partial`;
  removeDatabase(partial);
  try {
    reading(file, (database) => {
      requireSound(database);
      database.prepare('VACUUM INTO ?').run(partial);
    });
    putInPlace(partial, target);
  } finally {
    removeDatabase(partial);
  }
}

export type Unfit = 'foreign' | 'newer' | 'damaged';

function whyUnfit(file: string): Unfit | null {
  return reading(file, (database) => {
    const kind = kindOf(database);
    if (kind === 'foreign' || kind === 'newer') return kind;
    requireSound(database);
    return null;
  });
}

/** Makes `target` a checked, up-to-date database from a copy, which stays as it is; or says why it cannot. */
export function unpack({ file, target }: CopyOrder): Unfit | null {
  removeDatabase(target);
  copyFileSync(file, target);
  // Somebody may offer another computer's own database in place of an export.
  if (existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${target}-wal`);
  for (const each of withCompanions(target).filter(existsSync)) chmodSync(each, 0o600);
  try {
    const unfit = whyUnfit(target);
    if (unfit === null) openDatabase(target).close();
    return unfit;
  } catch (error) {
    if (causeOf(error) !== 'damage' && causeOf(error) !== 'unknown') throw error;
    return codeOf(error) === 'SQLITE_NOTADB' ? 'foreign' : 'damaged';
  }
}

// Making and checking whole copies of the database. A backup and an export are the same kind of file.
import Sqlite, { type Database } from 'better-sqlite3';
import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { causeOf, codeOf } from '../../faults/causes.ts';
import { openDatabase } from '../database.ts';
import { APPLICATION_ID, formatVersionOf, migrate, MIGRATIONS } from '../migrations/index.ts';
import { schemaOf } from '../schema.ts';

export const COPY_EXTENSION = 'parlour';

/** Readers are locked out only by a program that has taken the whole file. */
const LOCK_WAIT_MS = 500;

/** SQLite keeps a database's latest changes in files beside it, so they all go wherever it goes. */
export const withCompanions = (file: string): string[] =>
  ['', '-wal', '-shm', '-journal'].map((suffix) => file + suffix);

export function removeDatabase(file: string): void {
  for (const each of withCompanions(file)) rmSync(each, { force: true });
}

/** A connection that can write would fold the write-ahead log into the file as it closed. This one changes neither. */
export function reading<Value>(file: string, read: (database: Database) => Value): Value {
  const database = new Sqlite(file, { readonly: true, timeout: LOCK_WAIT_MS });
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

/** A table that is gone, or a header that makes no sense, is a plain error to SQLite. */
export const isUnreadable = (error: unknown): boolean =>
  causeOf(error) === 'damage' || codeOf(error) === 'SQLITE_ERROR';

/** Whether it has our schema, and SQLite finds nothing wrong with it. */
export function isIntact(file: string): boolean {
  try {
    reading(file, (database) => {
      requireSchema(database);
      requireSound(database);
    });
    return true;
  } catch (error) {
    if (!isUnreadable(error)) throw error;
    return false;
  }
}

const HEADER = { bytes: 100, pageSizeAt: 16, writeVersionAt: 18, pageCountAt: 28, applicationIdAt: 68 };
const LATEST_WRITE_VERSION = 2;

/** Closing a file ends all of this process's locks on it, so this is never for a database that may be in use. */
function headerOf(file: string): Buffer {
  const header = Buffer.alloc(HEADER.bytes);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  return header;
}

/** SQLite takes damage to this one byte for a file of a later SQLite, which it will only read. */
export const hasWritableHeader = (file: string): boolean =>
  headerOf(file)[HEADER.writeVersionAt] <= LATEST_WRITE_VERSION;

function isCutShort(file: string): boolean {
  const header = headerOf(file);
  const bytes = header.readUInt16BE(HEADER.pageSizeAt) * header.readUInt32BE(HEADER.pageCountAt);
  return header.readUInt32BE(HEADER.applicationIdAt) === APPLICATION_ID && statSync(file).size < bytes;
}

const schemasByFormat = new Map<number, string[]>();

/** Throws unless the database has every table and index of its format, to the letter. */
export function requireSchema(database: Database): void {
  const format = formatVersionOf(database);
  if (!schemasByFormat.has(format)) {
    const fresh = new Sqlite(':memory:');
    migrate(fresh, MIGRATIONS.slice(0, format));
    schemasByFormat.set(format, schemaOf(fresh));
    fresh.close();
  }
  const found = new Set(schemaOf(database));
  const missing = schemasByFormat.get(format)?.find((statement) => !found.has(statement));
  if (missing) throw new Sqlite.SqliteError(`The schema lacks ${missing}`, 'SQLITE_CORRUPT');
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

interface WriteOrder extends CopyOrder {
  /** The copy's name until it is whole. */
  readonly partial?: string;
}

/** Copies a database that may be in use, as it is at one moment. A damaged one throws, and leaves no copy. */
export function copyChecked(
  { file, target, partial = `${target}.partial` }: WriteOrder,
  isWanted = (_copy: string): boolean => true,
): void {
  removeDatabase(partial);
  try {
    reading(file, (database) => {
      requireSound(database);
      database.prepare('VACUUM INTO ?').run(partial);
    });
    if (isWanted(partial)) putInPlace(partial, target);
  } finally {
    removeDatabase(partial);
  }
}

export type Unfit = 'foreign' | 'newer' | 'cut-short' | 'damaged';

function whyUnfit(file: string): Unfit | null {
  if (!existsSync(`${file}-wal`) && isCutShort(file)) return 'cut-short';
  const kind = reading(file, kindOf);
  if (kind === 'foreign' || kind === 'newer') return kind;
  return hasWritableHeader(file) && isIntact(file) ? null : 'damaged';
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

/** Reads a copy of any released format as if it were up to date, by way of `target`. Null if it is unfit. */
export function readingUnpacked<Value>(order: CopyOrder, read: (database: Database) => Value): Value | null {
  const value = unpack(order) === null ? reading(order.target, read) : null;
  removeDatabase(order.target);
  return value;
}

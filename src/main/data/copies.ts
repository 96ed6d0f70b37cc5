// Whole copies of the database. A backup and an export are the same kind of file, and an export lacks the local tables' rows.
import Sqlite from 'better-sqlite3';
import { existsSync, readFileSync } from 'node:fs';
import { writeFileSync as writeAtomically } from 'atomically';
import type { Database } from 'better-sqlite3';
import { causeOf, codeOf } from '../faults/causes.ts';
import { Facts, LOCAL_TABLES, TABLES, type DamagedRow } from './facts.ts';
import { APPLICATION_ID } from './migrations/format-1.ts';
import { formatVersionOf, migrate, MIGRATIONS } from './migrations/index.ts';
import { isSound } from './table.ts';

/** Readers are locked out only by a program that has taken the whole file. */
const LOCK_WAIT_MS = 500;

const HEADER = { bytes: 100, pageSizeAt: 16, versionsAt: 18, pageCountAt: 28, applicationIdAt: 68 };

function using<Value>(database: Database, work: (database: Database) => Value): Value {
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** A connection that can write would fold the write-ahead log into the file as it closed. This one changes neither. */
export const reading = <Value>(file: string, read: (database: Database) => Value): Value =>
  using(new Sqlite(file, { readonly: true, timeout: LOCK_WAIT_MS }), read);

export const schemaOf = (database: Database): string[] =>
  database.prepare<[], string>(`SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'`).pluck().all();

/** The database as it is at one moment, with what is in its write-ahead log. */
const snapshotOf = (file: string): Buffer =>
  reading(file, (database) => {
    // If the schema is damaged, this says so, where `serialize` would say "Out of memory".
    schemaOf(database);
    return database.serialize();
  });

/** The header is made to say that there is no write-ahead log, which a database in memory cannot have. */
const inMemory = <Value>(bytes: Buffer, work: (database: Database) => Value): Value =>
  using(new Sqlite(bytes.fill(1, HEADER.versionsAt, HEADER.versionsAt + 2)), work);

const damage = (details: string): Error => new Sqlite.SqliteError(details, 'SQLITE_CORRUPT');

/** A table that is gone, or a header that makes no sense, is a plain error to SQLite. */
export const isUnreadable = (error: unknown): boolean =>
  causeOf(error) === 'damage' || codeOf(error) === 'SQLITE_ERROR';

/** Throws as SQLite itself does when it meets damage. With no `table`, it reads the whole file. */
export function requireIntact(database: Database, table?: string): void {
  const verdict = String(database.pragma(`integrity_check(${table ?? 1})`, { simple: true }));
  if (verdict !== 'ok') throw damage(verdict);
}

/** The present format's is spelt out, or every launch would have to run all the migrations to learn it. */
function schemaOfFormat(format: number): string[] {
  const statementOf = (table: string): string => `CREATE TABLE "${table}" (
      id INTEGER NOT NULL UNIQUE, head_checksum INTEGER, body_checksum INTEGER, head TEXT, body TEXT)`;
  if (format === MIGRATIONS.length) return TABLES.map(statementOf);
  return using(new Sqlite(':memory:'), (fresh) => schemaOf(migrate(fresh, MIGRATIONS.slice(0, format))));
}

/** Throws unless the database has every table of its format, to the letter. */
export function requireSchema(database: Database): void {
  const wanted = schemaOfFormat(formatVersionOf(database));
  const found = new Set(schemaOf(database));
  const missing = wanted.find((statement) => !found.has(statement));
  if (missing) throw damage(`The schema lacks ${missing}`);
}

export function kindOf(database: Database): 'foreign' | 'newer' | 'older' | 'current' {
  const version = formatVersionOf(database);
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID || version < 1) return 'foreign';
  if (version === MIGRATIONS.length) return 'current';
  return version > MIGRATIONS.length ? 'newer' : 'older';
}

export type Unfit = 'foreign' | 'newer' | 'cut-short' | 'damaged';

function whyUnfit(bytes: Buffer): Unfit | null {
  if (bytes.length < HEADER.bytes || bytes.readUInt32BE(HEADER.applicationIdAt) !== APPLICATION_ID) return 'foreign';
  return bytes.length < bytes.readUInt16BE(HEADER.pageSizeAt) * bytes.readUInt32BE(HEADER.pageCountAt)
    ? 'cut-short'
    : null;
}

/**
 * Reads a file of any released format as if it were up to date, and leaves it as it is; or says why it cannot.
 * With `isSalvage`, one that SQLite finds fault with is still read for what it has.
 */
export function readCopy<Value extends object | null>(
  file: string,
  read: (facts: Facts) => Value,
  isSalvage = false,
): Value | Unfit {
  try {
    // Somebody may offer another computer's own database in place of an export.
    const bytes = existsSync(`${file}-wal`) ? snapshotOf(file) : readFileSync(file);
    const unfit = whyUnfit(bytes);
    if (unfit) return unfit;
    return inMemory(bytes, (copy) => {
      const kind = kindOf(copy);
      if (kind === 'foreign' || kind === 'newer') return kind;
      requireSchema(copy);
      if (!isSalvage) requireIntact(copy);
      return read(new Facts(migrate(copy)));
    });
  } catch (error) {
    if (isUnreadable(error)) return 'damaged';
    throw error;
  }
}

/** Nothing that was deleted lingers in the copy, and its name never stands for half of it. */
export function writeCopy(copy: Database, target: string): void {
  copy.exec('PRAGMA temp_store = MEMORY; VACUUM');
  writeAtomically(target, copy.serialize());
}

export const writeEmptyDatabase = (target: string): void =>
  using(new Sqlite(':memory:'), (fresh) => writeCopy(migrate(fresh), target));

export interface CopyOrder {
  /** A database that may be in use. */
  readonly file: string;
  readonly target: string;
}

/** Makes a copy if every row is sound. Otherwise it makes none, and gives those that are not. */
export const copyIfSound = ({ file, target, isExport }: CopyOrder & { readonly isExport: boolean }): DamagedRow[] =>
  inMemory(snapshotOf(file), (copy) => {
    requireIntact(copy);
    const facts = new Facts(copy);
    if (isExport) for (const table of LOCAL_TABLES) copy.exec(`DELETE FROM ${table}`);
    const damaged = facts.rowsThatFail((row) => isSound(row));
    if (damaged.length === 0) writeCopy(copy, target);
    return damaged;
  });

/** For a database of an older format, which is not in use. */
export const copyAsItIs = ({ file, target }: CopyOrder): void =>
  inMemory(snapshotOf(file), (copy) => writeCopy(copy, target));

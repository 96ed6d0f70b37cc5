// Finds unsound rows, and mends them or sets them aside.
import type { Database } from 'better-sqlite3';
import { message, type Message } from '../../../base/message.ts';
import { type Key, readersOf, RowReader } from './row-reader.ts';
import type { Row } from './table.ts';
import { TABLES } from './tables.ts';
import { nameOf } from './users.ts';

export interface UnsoundRow {
  readonly table: string;
  readonly key: Key;
  /** The same row in the newest backup that can mend it, and when that backup was made. */
  spare?: { readonly row: Row; readonly at: number };
}

/** Among all rows, those that every start checks, or those that differ from an attached database's. */
export type Scope = 'all' | 'at-start' | { readonly attached: string };

export function findUnsound(database: Database, scope: Scope): UnsoundRow[] {
  const found = [];
  for (const [table, { atStart }] of Object.entries(TABLES)) {
    const condition = scope === 'at-start' ? atStart : 'true';
    if (!condition) continue;
    const reader = new RowReader(database, table);
    for (const [key, row] of reader.where(typeof scope === 'string' ? condition : reader.differsFrom(scope.attached)))
      if (reader.faultsIn(row).length > 0) found.push({ table, key });
  }
  return found;
}

export interface Repair {
  /** What the row is, in the user's terms. */
  readonly what: Message;
  readonly outcome: 'mended' | 'reset' | 'set-aside';
  /** When the backup that mended it was made. */
  readonly spareAt?: number;
  readonly warning?: Message | null;
  /** The row as it was found, and any that could not stay without it. */
  readonly rows: readonly { readonly table: string; readonly row: Row }[];
}

class Mender {
  readonly #database: Database;
  readonly #readerOf: (table: string) => RowReader;

  constructor(database: Database) {
    this.#database = database;
    this.#readerOf = readersOf(database);
  }

  /** Null if the row has gone, or is sound by now. */
  repair({ table, key, spare }: UnsoundRow): Repair | null {
    const reader = this.#readerOf(table);
    const row = reader.find(key);
    const faults = row ? reader.faultsIn(row) : [];
    if (!row || faults.length === 0) return null;

    const fromBackup = spare && reader.patchFor(row, spare.row);
    const patch = fromBackup ?? reader.patchFor(row, this.#blanksFor(table, row));
    if (!patch)
      return { what: this.#describe(table, row, faults), outcome: 'set-aside', rows: this.#remove(table, key, row) };

    const changes = Object.keys(patch).map((column) => `"${column}" = :${column}`);
    this.#database.prepare(`UPDATE ${table} SET ${changes.join()} WHERE ${reader.hasKey}`).run({ ...patch, key });
    const repaired = { ...row, ...patch };
    return {
      what: this.#describe(table, repaired, faults),
      warning: TABLES[table].warn?.(repaired, faults),
      rows: [{ table, row }],
      ...(fromBackup ? { outcome: 'mended', spareAt: spare.at } : { outcome: 'reset' }),
    };
  }

  #blanksFor(table: string, row: Row): Row {
    const optional = this.#readerOf(table).references.flatMap(({ isOptional, columns }) => (isOptional ? columns : []));
    return { ...Object.fromEntries(optional.map((column) => [column, null])), ...TABLES[table].blanks?.(row) };
  }

  #describe(table: string, row: Row, faults: readonly string[]): Message {
    const own = TABLES[table].describe?.(row, this.#database, faults);
    return own ?? message('stored-record', { table, name: nameOf(this.#database, row.user_id) });
  }

  /** Gives the row, and every row that went with it. */
  #remove(table: string, key: Key, row: Row): Repair['rows'] {
    const dependents = Object.keys(TABLES).flatMap((child) => {
      const reader = this.#readerOf(child);
      return reader.references
        .filter(({ parent, isOptional }) => parent === table && !isOptional)
        .flatMap(({ columns, parentColumns }) => [
          ...reader.where(
            columns.map((name) => `"${name}" = ?`).join(' AND '),
            ...parentColumns.map((name) => row[name]),
          ),
        ])
        .flatMap(([childKey, childRow]) => this.#remove(child, childKey, childRow));
    });
    this.#database.prepare(`DELETE FROM ${table} WHERE ${this.#readerOf(table).hasKey}`).run({ key });
    return [{ table, row }, ...dependents];
  }
}

/** Run it in a transaction. */
export function mend(database: Database, unsound: readonly UnsoundRow[]): Repair[] {
  const mender = new Mender(database);
  return unsound.flatMap((row) => mender.repair(row) ?? []);
}

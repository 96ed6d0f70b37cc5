import type { Database, Statement } from 'better-sqlite3';
import { columnsOf, keyOf } from '../schema.ts';
import { isBroken, type Reference, referencesOf } from './references.ts';
import type { Row } from './table.ts';
import { TABLES } from './tables.ts';

/** A row's primary key, as JSON of its bytes, since damaged text does not survive being a string. */
export type Key = string;

/** The one judge of whether a row is sound: at start-up, for a backup, and in a file to restore. */
export class RowReader {
  readonly references: readonly Reference[];
  /** An SQL condition for the row whose key is bound as `:key`. */
  readonly hasKey: string;
  readonly #database: Database;
  readonly #table: string;
  readonly #selectKeyed: string;
  readonly #brokenQueries: Statement<[Row], number>[];

  constructor(database: Database, table: string) {
    const key = keyOf(database, table);
    this.references = referencesOf(database, table);
    this.hasKey = key
      .map(({ quoted, type }, index) => `${quoted} = CAST(unhex(:key ->> ${index}) AS ${type})`)
      .join(' AND ');
    this.#database = database;
    this.#table = table;
    this.#selectKeyed = `SELECT json_array(${key.map(({ quoted }) => `hex(${quoted})`).join()}) AS "$key", * FROM main.${table} AS own`;
    this.#brokenQueries = this.references.map((reference) =>
      database.prepare<[Row], number>(`SELECT ${isBroken(reference, (column) => `:${column}`)}`).pluck(),
    );
  }

  find(key: Key): Row | undefined {
    return this.#database.prepare<[Row], Row>(`SELECT * FROM ${this.#table} WHERE ${this.hasKey}`).get({ key });
  }

  /** The rows that meet an SQL condition, in which the table is called `own`. */
  *where(condition: string, ...values: unknown[]): Generator<[Key, Row]> {
    const query = this.#database.prepare<unknown[], Row>(`${this.#selectKeyed} WHERE ${condition}`);
    for (const { $key, ...row } of query.iterate(...values)) yield [String($key), row];
  }

  /** An SQL condition for the rows that need reading, given an attached database whose own rows are all sound. */
  differsFrom(attached: string): string {
    const same = columnsOf(this.#database, this.#table).map(({ quoted }) => `known.${quoted} IS own.${quoted}`);
    return [
      `NOT EXISTS (SELECT 1 FROM ${attached}.${this.#table} AS known WHERE ${same.join(' AND ')})`,
      ...this.references.map((reference) => isBroken(reference, (column) => `own."${column}"`)),
    ].join(' OR ');
  }

  /** The columns that are unsound. None, for a sound row. */
  faultsIn(row: Row): string[] {
    const { columns, check } = TABLES[this.#table];
    const faults = [
      ...Object.keys(columns).filter((name) => !columns[name].safeParse(row[name]).success),
      ...this.references.flatMap((reference, index) => (this.#brokenQueries[index].get(row) ? reference.columns : [])),
    ];
    return faults.length > 0 ? faults : (check?.(row, this.#database) ?? []);
  }

  /** The fewest of `spare`'s columns that make `row` sound, or null if they cannot. */
  patchFor(row: Row, spare: Row): Row | null {
    const patch: Record<string, unknown> = {};
    for (;;) {
      const faults = this.faultsIn({ ...row, ...patch });
      if (faults.length === 0) return patch;
      const untried = faults.filter((column) => column in spare && !(column in patch));
      if (untried.length === 0) return null;
      for (const column of untried) patch[column] = spare[column];
    }
  }
}

/** A reader for each table, made when it is first asked for. */
export function readersOf(database: Database): (table: string) => RowReader {
  const readers: Record<string, RowReader> = {};
  return (table) => (readers[table] ??= new RowReader(database, table));
}

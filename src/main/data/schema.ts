import type { Database } from 'better-sqlite3';

const OURS = String.raw`name NOT LIKE 'sqlite\_%' ESCAPE '\'`;

const column = (database: Database, query: string): string[] => database.prepare<[], string>(query).pluck().all();

export const tablesOf = (database: Database): string[] =>
  column(database, `SELECT name FROM sqlite_schema WHERE type = 'table' AND ${OURS} ORDER BY name`);

/** The statement that made each table, index, view and trigger. */
export const schemaOf = (database: Database): string[] =>
  column(database, `SELECT sql FROM sqlite_schema WHERE ${OURS} ORDER BY name`);

interface Column {
  /** In quotation marks, ready for a query. */
  readonly quoted: string;
  readonly name: string;
  readonly type: string;
  /** Its place in the primary key, from 1, or 0. */
  readonly pk: number;
}

export const columnsOf = (database: Database, table: string): Column[] =>
  database
    .prepare<[string], Column>(`SELECT '"' || name || '"' AS quoted, name, type, pk FROM pragma_table_info(?, 'main')`)
    .all(table);

export const keyOf = (database: Database, table: string): Column[] =>
  columnsOf(database, table)
    .filter(({ pk }) => pk > 0)
    .toSorted((a, b) => a.pk - b.pk);

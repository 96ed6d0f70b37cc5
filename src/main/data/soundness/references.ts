import type { Database } from 'better-sqlite3';
import { keyOf } from '../schema.ts';
import { TABLES } from './tables.ts';

/** Columns of one table that name a row of another. */
export interface Reference {
  readonly columns: readonly string[];
  readonly parent: string;
  readonly parentColumns: readonly string[];
  /** The row can do without it. */
  readonly isOptional: boolean;
}

interface KeyPart {
  readonly id: number;
  readonly table: string;
  readonly from: string;
  readonly to: string | null;
  readonly on_delete: string;
}

/** A table's foreign keys, and what else it declares that it needs. */
export function referencesOf(database: Database, table: string): Reference[] {
  const keyNames = (parent: string): string[] => keyOf(database, parent).map(({ name }) => name);
  const parts = database.prepare<[string], KeyPart>(`SELECT * FROM pragma_foreign_key_list(?, 'main')`).all(table);
  const foreignKeys = [...Map.groupBy(parts, ({ id }) => id).values()].map((key) => ({
    columns: key.map(({ from }) => from),
    parent: key[0].table,
    parentColumns: key.map(({ to }, index) => to ?? keyNames(key[0].table)[index]),
    isOptional: key[0].on_delete === 'SET NULL',
  }));
  const needs = Object.entries(TABLES[table].needs ?? {}).map(([column, parent]) => ({
    columns: [column],
    parent,
    parentColumns: keyNames(parent),
    isOptional: false,
  }));
  return [...foreignKeys, ...needs];
}

/** An SQL condition: the reference names no row. `valueOf` gives the SQL for one of its columns. */
export function isBroken({ columns, parent, parentColumns }: Reference, valueOf: (column: string) => string): string {
  const values = columns.map(valueOf);
  const matches = values.map((value, index) => `parent."${parentColumns[index]}" = ${value}`).join(' AND ');
  const isSet = values.map((value) => `${value} IS NOT NULL`).join(' AND ');
  return `(${isSet} AND NOT EXISTS (SELECT 1 FROM main.${parent} AS parent WHERE ${matches}))`;
}

// The terms in which a table declares how its rows are read.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import type { Message } from '../../../base/message.ts';
import { RUNGS } from '../../../games/ladder.ts';
import { idOfStrength, LEVELS } from '../../../games/levels.ts';

export type Row = Readonly<Record<string, unknown>>;

export interface Table {
  /** What its columns may hold. Types and foreign keys are checked unasked, but the schema's CHECKs are not. */
  readonly columns: Readonly<Record<string, z.ZodType>>;
  /** For what only the whole row shows, once each column is sound: the columns that may be to blame. */
  readonly check?: (row: Row, database: Database) => string[];
  /** For a column that is no foreign key there, the table in which it must also be a key. */
  readonly needs?: Readonly<Record<string, string>>;
  /** What takes the place of an unsound column that no backup can mend. Without it, the row is set aside. */
  readonly blanks?: (row: Row) => Row;
  /** An SQL condition for the few rows that are checked at every start. */
  readonly atStart?: string;
  /** It is about this computer, so a restore leaves it as it is. */
  readonly isLocal?: boolean;
  /** What a notice calls a row. By default it is one of that table's, of the user in `user_id`. */
  readonly describe?: (row: Row, database: Database, faults: readonly string[]) => Message;
  /** What else the user must be told of a row as it has been repaired. */
  readonly warn?: (row: Row, faults: readonly string[]) => Message | null;
}

export const flag = z.literal([0, 1]);
export const count = z.int().nonnegative();
export const text = z.string().min(1).max(10_000);
export const strengthId = z.enum([...LEVELS, ...RUNGS.map((rung) => idOfStrength({ rung }))]);
export const day = z.iso.date();
/** In milliseconds since 1970, and in a year that every calendar can show. */
export const instant = z.int().min(Date.UTC(1900, 0)).max(Date.UTC(9999, 0));

/** Whether `read` gives something true. Whatever it throws is a no, unless it is SQLite's own fault. */
export function holds(read: () => unknown): boolean {
  try {
    return Boolean(read());
  } catch (error) {
    if (error instanceof Error && error.name === 'SqliteError') throw error;
    return false;
  }
}

export const json = (schema: z.ZodType): z.ZodString =>
  z.string().refine((stored) => holds(() => schema.safeParse(JSON.parse(stored)).success));

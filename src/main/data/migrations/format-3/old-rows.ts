// What the parts of this migration share.
import type { Database } from 'better-sqlite3';

export interface Document {
  readonly id: number;
  readonly [field: string]: unknown;
}

/** Format 2's ids meant something in one file only. The new ones follow from the rows, so two migrations agree. */
export interface NewIds {
  user(old: number | null): number | null;
  game(old: number | null): number | null;
}

export const rowsOf = <Row>(database: Database, query: string): Row[] => database.prepare<[], Row>(query).all();

/** A damaged value must not stop the migration. It is left as it is, and its fact is afterwards set aside and named. */
export function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

export function playerOf(userId: number | null, guest: string | null, strength: unknown): object {
  if (strength !== null) return { kind: 'computer', strength };
  return userId === null ? { kind: 'guest', ...(guest !== null && { name: guest }) } : { kind: 'user', userId };
}

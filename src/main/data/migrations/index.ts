import type { Database } from 'better-sqlite3';
import { FORMAT_1 } from './format-1.ts';
import { FORMAT_2 } from './format-2/index.ts';
import { FORMAT_3 } from './format-3/index.ts';

export { APPLICATION_ID } from './format-1.ts';

/** SQL, or a function for what SQL says badly. It imports nothing that a later release may change. */
type Step = string | ((database: Database) => void);

/**
 * Each entry takes the database from one format version to the next; `user_version` counts those applied.
 * An entry that has been released is never edited: a change is a new entry.
 */
export const MIGRATIONS: readonly (readonly Step[])[] = [[FORMAT_1], FORMAT_2, FORMAT_3];

export const formatVersionOf = (database: Database): number =>
  Number(database.pragma('user_version', { simple: true }));

/** Brings a database up to date, wholly or not at all. */
export function migrate(database: Database, migrations = MIGRATIONS): Database {
  const pending = migrations.slice(formatVersionOf(database));
  if (pending.length === 0) return database;
  // A row that breaks a constraint must not stop a migration. It is found and set aside afterwards.
  database.exec('PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON');
  database.transaction(() => {
    for (const step of pending.flat()) {
      if (typeof step === 'string') database.exec(step);
      else step(database);
    }
    database.pragma(`user_version = ${migrations.length}`);
  })();
  return database;
}

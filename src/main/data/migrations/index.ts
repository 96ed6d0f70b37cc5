import type { Database } from 'better-sqlite3';
import { FORMAT_1 } from './format-1.ts';
import { FORMAT_2 } from './format-2/index.ts';
import { migrateEvenings } from './format-3/evenings.ts';

export { APPLICATION_ID } from './format-1.ts';

/** SQL, or a function for what SQL says badly. It imports nothing that a later release may change. */
type Step = string | ((database: Database) => void);

/**
 * Each entry takes the database from one format version to the next; `user_version` counts those applied.
 * An entry that has been released is never edited: a change is a new entry.
 */
export const MIGRATIONS: readonly (readonly Step[])[] = [[FORMAT_1], FORMAT_2, [migrateEvenings]];

export const formatVersionOf = (database: Database): number =>
  Number(database.pragma('user_version', { simple: true }));

/** Brings a database up to date, wholly or not at all. */
export function migrate(database: Database, migrations = MIGRATIONS): void {
  const pending = migrations.slice(formatVersionOf(database));
  if (pending.length === 0) return;
  database.transaction(() => {
    for (const step of pending.flat()) {
      if (typeof step === 'string') database.exec(step);
      else step(database);
    }
    database.pragma(`user_version = ${migrations.length}`);
  })();
}

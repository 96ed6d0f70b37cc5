import type { Database } from 'better-sqlite3';
import { compareNames } from '../../../features/accounts/names.ts';
import type { Contents, RestorePreview } from '../../../features/transfer/calls.ts';
import { startLineage } from '../bookkeeping.ts';
import { openDatabase } from '../database.ts';
import { columnsOf } from '../schema.ts';
import { findUnsound, mend } from '../soundness/mending.ts';
import { TABLES } from '../soundness/tables.ts';
import { KEEP_SPENT_DAILY_TRIES } from '../spent-daily-tries.ts';
import { reading, removeDatabase, type Unfit, unpack } from './copies.ts';
import { setLocks } from './locks.ts';
import { namesOf } from './repairs.ts';
import { planRestore } from './restore-plan.ts';

export interface RestoreOrder {
  /** The database in use. */
  readonly file: string;
  /** The checked copy that is to take its place. */
  readonly staged: string;
}

export type StagedRestore = Omit<RestorePreview, 'fileName' | 'isAhead'>;

function contentsOf(database: Database): Contents {
  const query = database.prepare<[], [number, number | null]>('SELECT count(*), max(updated_at) FROM games');
  const [[games, lastPlayedAt]] = query.raw().all();
  const names = database.prepare<[], string>('SELECT name FROM active_users').pluck().all().sort(compareNames);
  return { names, games, lastPlayedAt };
}

/** Another computer gives the same number to another game, but not in the same millisecond. */
function countLostGames(present: Database, staged: string): number {
  present.prepare('ATTACH ? AS staged').run(staged);
  const query = present.prepare<[], number>(
    `SELECT count(*) FROM main.games AS here WHERE ending IS NOT NULL AND NOT EXISTS (
       SELECT 1 FROM staged.games
       WHERE id = here.id AND started_at = here.started_at AND updated_at = here.updated_at AND ending IS NOT NULL)`,
  );
  return query.pluck().get() ?? 0;
}

function writing<Value>(file: string, write: (database: Database) => Value): Value {
  const database = openDatabase(file);
  try {
    return write(database);
  } finally {
    database.close();
  }
}

/** Makes `staged` from `source`, which may be anything, and leaves its unsound rows out. An unfit one leaves no copy. */
export function stageRestore({
  source,
  file,
  staged,
}: RestoreOrder & { readonly source: string }): StagedRestore | Unfit {
  const unfit = unpack({ file: source, target: staged });
  if (unfit) {
    removeDatabase(staged);
    return unfit;
  }
  return writing(staged, (copy) => {
    const damaged = namesOf(copy.transaction(() => mend(copy, findUnsound(copy, 'all')))());
    return reading(file, (present) => ({
      inFile: contentsOf(copy),
      present: contentsOf(present),
      users: planRestore(present, copy).fates,
      lostGames: countLostGames(present, staged),
      damaged,
    }));
  });
}

function copyRows(database: Database): void {
  for (const table of Object.keys(TABLES).filter((name) => !TABLES[name].isLocal)) {
    const columns = columnsOf(database, table).map(({ quoted }) => quoted);
    database.exec(`DELETE FROM main.${table}`);
    database.exec(`INSERT INTO main.${table} (${columns.join()}) SELECT ${columns.join()} FROM staged.${table}`);
  }
}

/** Replaces the rows with those of the staged file, wholly or not at all. */
export function replaceRows({ file, staged }: RestoreOrder): void {
  writing(file, (database) => {
    const { locks } = reading(staged, (copy) => planRestore(database, copy));
    database.prepare('ATTACH ? AS staged').run(staged);
    // The staged file's references have been checked, and this way the tables can go in any order.
    database.pragma('foreign_keys = OFF');
    database.transaction(() => {
      database.exec(KEEP_SPENT_DAILY_TRIES);
      copyRows(database);
      setLocks(database, locks);
      database.exec('DELETE FROM main.kept_passwords WHERE uid IN (SELECT uid FROM main.users)');
      startLineage(database);
    })();
    // The write-ahead log has grown as large as the database.
    database.pragma('main.wal_checkpoint(TRUNCATE)');
  });
}

import type { Database } from 'better-sqlite3';
import { compareNames } from '../../core/names.ts';
import { replayRecord } from '../../core/match/record.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { AVATARS } from '../../shared/avatars.ts';
import type { Contents } from '../../shared/calls/data.ts';
import { settingsSchema } from '../../shared/settings.ts';
import { openDatabase } from '../store/database.ts';
import { KEEP_SPENT_DAILY_TRIES } from '../store/spent-daily-tries.ts';
import { Store } from '../store/store.ts';
import { type CopyOrder, reading, removeDatabase, type Unfit, unpack } from './copies.ts';

const column = <Value>(database: Database, query: string): Value[] => database.prepare<[], Value>(query).pluck().all();

const OURS = String.raw`name NOT LIKE 'sqlite\_%' ESCAPE '\'`;

export const tablesOf = (database: Database): string[] =>
  column(database, `SELECT name FROM sqlite_schema WHERE type = 'table' AND ${OURS} ORDER BY name`);

export const schemaOf = (database: Database): string =>
  column(database, `SELECT sql FROM sqlite_schema WHERE ${OURS} ORDER BY name`).join(';\n');

export function contentsOf(database: Database): Contents {
  const [games] = column<number>(database, 'SELECT count(*) FROM games');
  const [lastPlayedAt] = column<number | null>(database, 'SELECT max(updated_at) FROM games');
  const names = column<string>(database, 'SELECT name FROM active_users').sort(compareNames);
  return { names, games, lastPlayedAt };
}

/** SQLite checks its own structure, not what the rows mean. This reads what a user meets on logging in. */
function makesSense(database: Database): boolean {
  const fresh = openDatabase(':memory:');
  const isOurSchema = schemaOf(database) === schemaOf(fresh);
  fresh.close();
  if (!isOurSchema || column(database, 'PRAGMA foreign_key_check').length > 0) return false;

  const unreadable = database.prepare(
    `SELECT 1 FROM games WHERE game NOT IN (SELECT value FROM json_each(?))
     OR NOT (json_valid(choices) AND json_valid(setup) AND json_valid(moves))`,
  );
  if (unreadable.get(JSON.stringify(GAME_IDS))) return false;

  const { users, deletedUsers, games } = new Store(database);
  return [...users.list(), ...deletedUsers.list()].every(({ id, avatar }) => {
    for (const { record } of games.unfinishedOf(id)) replayRecord(record);
    return AVATARS.includes(avatar) && settingsSchema.loose().safeParse(users.settingsOf(id)).success;
  });
}

function examine(file: string): Contents | Unfit {
  try {
    return reading(file, (database) => (makesSense(database) ? contentsOf(database) : 'damaged'));
  } catch {
    return 'damaged';
  }
}

/** Makes `target` ready to be restored, from a file that may be anything. An unfit one leaves no `target`. */
export function stageRestore(order: CopyOrder): Contents | Unfit {
  const found = unpack(order) ?? examine(order.target);
  if (typeof found === 'string') removeDatabase(order.target);
  return found;
}

/** Otherwise an old export would be a way round a password that has been set since. */
const KEEP_PRESENT_PASSWORDS = `
  UPDATE staged.users AS restored
  SET (password_hash, recovery_hash, wrong_tries, last_wrong_at) =
    (present.password_hash, present.recovery_hash, present.wrong_tries, present.last_wrong_at)
  FROM main.users AS present WHERE present.id = restored.id AND present.created_at = restored.created_at`;

/** Replaces every row with those of a staged file, wholly or not at all. */
export function replaceRows(database: Database, stagedFile: string): void {
  database.prepare('ATTACH ? AS staged').run(stagedFile);
  // The staged file's references have been checked, and this way the tables can go in any order.
  database.pragma('foreign_keys = OFF');
  try {
    database.transaction(() => {
      database.exec(KEEP_PRESENT_PASSWORDS);
      database.exec(KEEP_SPENT_DAILY_TRIES);
      for (const table of tablesOf(database)) {
        const columns = column(database, `SELECT '"' || name || '"' FROM pragma_table_info('${table}')`).join();
        database.exec(`DELETE FROM main.${table}`);
        database.exec(`INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM staged.${table}`);
      }
    })();
  } finally {
    database.pragma('foreign_keys = ON');
    database.exec('DETACH staged');
  }
}

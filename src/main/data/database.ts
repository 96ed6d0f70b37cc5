import Sqlite from 'better-sqlite3';
import type { Database } from 'better-sqlite3';
import { migrate } from './migrations/index.ts';

/** SQLite waits for another program's lock without letting main do anything else. */
const LOCK_WAIT_MS = 20;

export function openDatabase(file: string): Database {
  const database = new Sqlite(file, { timeout: LOCK_WAIT_MS });
  try {
    database.pragma('journal_mode = WAL');
    // In WAL mode, anything less may lose the last moves to a power cut.
    database.pragma('synchronous = FULL');
    // On macOS a plain sync stops at the drive's own cache.
    database.pragma('fullfsync = ON');
    migrate(database);
    return database;
  } catch (error) {
    // Windows can neither move nor delete a file that is left open.
    database.close();
    throw error;
  }
}

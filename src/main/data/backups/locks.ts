// Passwords, as they pass from one copy of the database to another.
import type { Database } from 'better-sqlite3';

/** All that stands between a user and somebody else at the keyboard. */
export interface Lock {
  readonly uid: string;
  readonly password_hash: string | null;
  readonly recovery_hash: string | null;
  readonly removed_password: number;
  readonly wrong_tries: number;
  readonly last_wrong_at: number;
}

const COLUMNS = 'uid, password_hash, recovery_hash, removed_password, wrong_tries, last_wrong_at';
const VALUES = COLUMNS.replaceAll(/\w+/g, ':$&');

export const locksIn = (database: Database, table: 'users' | 'kept_passwords'): Lock[] =>
  database.prepare<[], Lock>(`SELECT ${COLUMNS} FROM ${table}`).all();

/** By uid, of everybody who has set or removed a password there, even if they have gone since. */
export function chosenLocksIn(database: Database): Map<string, Lock> {
  const all = [...locksIn(database, 'kept_passwords'), ...locksIn(database, 'users')];
  const latest = new Map(all.map((lock) => [lock.uid, lock]));
  return new Map([...latest].filter(([, lock]) => lock.password_hash !== null || lock.removed_password));
}

/** The lock of a user who is not there is kept, for a restore that brings them. Run it in a transaction. */
export function setLocks(database: Database, locks: Iterable<Lock>): void {
  const set = database.prepare(`UPDATE main.users SET (${COLUMNS}) = (${VALUES}) WHERE uid = :uid`);
  const keep = database.prepare(`INSERT OR REPLACE INTO main.kept_passwords (${COLUMNS}) VALUES (${VALUES})`);
  for (const lock of locks) if (set.run(lock).changes === 0) keep.run(lock);
}

// What a restore does to each user. The preview shows this plan, and the restore carries it out.
import type { Database } from 'better-sqlite3';
import type { UserFate } from '../../shared/calls/data.ts';

/** All that stands between a user and somebody else at the keyboard. */
interface Lock {
  readonly uid: string;
  readonly password_hash: string | null;
  readonly recovery_hash: string | null;
  readonly removed_password: number;
  readonly wrong_tries: number;
  readonly last_wrong_at: number;
}

export const LOCK_COLUMNS = 'uid, password_hash, recovery_hash, removed_password, wrong_tries, last_wrong_at';

export interface RestorePlan {
  readonly fates: readonly UserFate[];
  /** Of each user in the file. */
  readonly locks: readonly Lock[];
}

const locksIn = (database: Database, table: string): Lock[] =>
  database.prepare<[], Lock>(`SELECT ${LOCK_COLUMNS} FROM ${table}`).all();

const namesIn = (database: Database): Map<string, string> =>
  new Map(database.prepare<[], [string, string]>('SELECT uid, name FROM active_users ORDER BY name_key').raw().all());

/** A password that was ever set or removed on this computer counts for more than any file. */
export function planRestore(present: Database, file: Database): RestorePlan {
  const here = [...locksIn(present, 'kept_passwords'), ...locksIn(present, 'users')];
  const latest = new Map(here.map((lock) => [lock.uid, lock]));
  const passwords = new Map<string, UserFate['password']>();
  const locks = locksIn(file, 'users').map((inFile) => {
    const own = latest.get(inFile.uid);
    const lock = own && (own.password_hash !== null || own.removed_password) ? own : { ...inFile, removed_password: 0 };
    if (lock.password_hash !== null) passwords.set(lock.uid, lock === own ? 'as-here' : 'as-in-file');
    return lock;
  });
  const [namesHere, namesInFile] = [namesIn(present), namesIn(file)];
  const fates = [...new Set([...namesHere.keys(), ...namesInFile.keys()])].map((uid) => ({
    nameHere: namesHere.get(uid) ?? null,
    nameInFile: namesInFile.get(uid) ?? null,
    password: passwords.get(uid) ?? 'none',
  }));
  return { fates, locks };
}

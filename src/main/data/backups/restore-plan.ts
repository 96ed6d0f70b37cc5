// What a restore does to each user. The preview shows this plan, and the restore carries it out.
import type { Database } from 'better-sqlite3';
import type { UserFate } from '../../../features/transfer/calls.ts';
import { chosenLocksIn, type Lock, locksIn } from './locks.ts';

export interface RestorePlan {
  readonly fates: readonly UserFate[];
  /** Of each user in the file. */
  readonly locks: readonly Lock[];
}

const namesIn = (database: Database, table: 'users' | 'active_users'): Map<string, string> =>
  new Map(database.prepare<[], [string, string]>(`SELECT uid, name FROM ${table} ORDER BY name_key`).raw().all());

/** A password that was ever set or removed on this computer counts for more than any file. */
export function planRestore(present: Database, file: Database): RestorePlan {
  const chosenHere = chosenLocksIn(present);
  const passwords = new Map<string, UserFate['password']>();
  const locks = locksIn(file, 'users').map((inFile) => {
    const own = chosenHere.get(inFile.uid);
    const lock = own ?? { ...inFile, removed_password: 0 };
    if (lock.password_hash !== null) passwords.set(lock.uid, lock === own ? 'as-here' : 'as-in-file');
    return lock;
  });
  const [namesHere, namesInFile] = [namesIn(present, 'active_users'), namesIn(file, 'active_users')];
  const everybodyInFile = namesIn(file, 'users');
  const fates = [...new Set([...namesHere.keys(), ...namesInFile.keys()])].map((uid) => ({
    nameHere: namesHere.get(uid) ?? null,
    nameInFile: namesInFile.get(uid) ?? null,
    isDeletedInFile: everybodyInFile.has(uid) && !namesInFile.has(uid),
    password: passwords.get(uid) ?? 'none',
  }));
  return { fates, locks };
}

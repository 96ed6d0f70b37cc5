import type { Database } from 'better-sqlite3';
import { idFrom } from '../../table.ts';
import { type Document, type NewIds, parsed, rowsOf } from './old-rows.ts';

interface UserRow {
  id: number;
  uid: string;
  name: string;
  avatar: string;
  settings: string;
  created_at: number;
  deleted_at: number | null;
}

interface PasswordRow {
  uid: string;
  password_hash: string | null;
  recovery_hash: string | null;
  wrong_tries: number;
  last_wrong_at: number;
}

/** A picture alone stood for that picture on its usual colour. */
const USUAL_AVATARS = `cat-teal dog-yellow rabbit-pink bird-orange fish-sky turtle-peach squirrel-lime snail-mint
  rocket-navy crown-red flower-green ghost-violet`.split(/\s+/);

export const userIdOf = ({ uid }: { readonly uid: string }): number => idFrom('user', uid);

export const usersOf = (database: Database): Document[] =>
  rowsOf<UserRow>(database, 'SELECT * FROM users').map((row) => ({
    id: userIdOf(row),
    name: row.name,
    avatar: USUAL_AVATARS.find((usual) => usual.startsWith(`${row.avatar}-`)) ?? row.avatar,
    createdAt: row.created_at,
    // Any later choice of name or picture counts for more.
    namedAt: 0,
    otherIds: [],
  }));

export const accountsOf = (database: Database, ids: NewIds): Document[] =>
  rowsOf<UserRow>(database, 'SELECT * FROM users').map((row) => {
    const settings = row.settings
      .replaceAll(/(?<="userId":)\d+/g, (old) => String(ids.user(Number(old)) ?? old))
      // Off was the only default, so it was no choice.
      .replace('"practises":false', '"practises":null');
    return { id: userIdOf(row), settings: parsed(settings), deletedAt: row.deleted_at };
  });

/** Also of users whom a restore removed, so that no file brings them back without theirs. */
export function passwordsOf(database: Database): Document[] {
  const columns = 'uid, password_hash, recovery_hash, wrong_tries, last_wrong_at';
  const query = `SELECT ${columns} FROM kept_passwords WHERE password_hash NOT NULL UNION ALL SELECT ${columns} FROM users`;
  return rowsOf<PasswordRow>(database, query).map((row) => ({
    id: userIdOf(row),
    hash: row.password_hash,
    recoveryHashes: row.recovery_hash === null ? [] : [row.recovery_hash],
    changedAt: 0,
    wrongTries: row.wrong_tries,
    lastWrongAt: row.last_wrong_at,
  }));
}

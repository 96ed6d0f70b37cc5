import type { Database } from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { byName, nameKey, tidyName } from '../../features/accounts/names.ts';
import { refusal, unwrap } from '../../base/result.ts';
import type { Avatar } from '../../features/accounts/avatars.ts';
import type { User } from '../../features/accounts/calls.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../features/settings/settings.ts';

export type UserRow = Omit<User, 'hasPassword'> & { hasPassword: number };

export const USER_COLUMNS = 'id, name, avatar, password_hash IS NOT NULL AS hasPassword';
const SELECT_USERS = `SELECT ${USER_COLUMNS} FROM active_users`;

export const toUser = (row: UserRow): User => ({ ...row, hasPassword: row.hasPassword === 1 });

export class Users {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): User[] {
    return this.#database.prepare<[], UserRow>(SELECT_USERS).all().sort(byName).map(toUser);
  }

  find(id: number): User | null {
    const row = this.#database.prepare<[number], UserRow>(`${SELECT_USERS} WHERE id = ?`).get(id);
    return row ? toUser(row) : null;
  }

  uidOf(id: number): string | null {
    return this.#database.prepare<[number], string>('SELECT uid FROM users WHERE id = ?').pluck().get(id) ?? null;
  }

  add(typedName: string, avatar: Avatar, passwordHash: string | null, recoveryHash: string | null = null): number {
    const name = this.#requireFreeName(typedName, null);
    const { lastInsertRowid } = this.#database
      .prepare(
        `INSERT INTO users (name, name_key, avatar, password_hash, recovery_hash, created_at, uid)
         VALUES (?, ?, ?, ?, ?, ?, ?)`,
      )
      .run(name, nameKey(name), avatar, passwordHash, recoveryHash, Date.now(), randomUUID());
    return Number(lastInsertRowid);
  }

  rename(id: number, typedName: string): void {
    const name = this.#requireFreeName(typedName, id);
    this.#database.prepare('UPDATE users SET name = ?, name_key = ? WHERE id = ?').run(name, nameKey(name), id);
  }

  /** A deleted user keeps their name until they are purged. */
  idNamed(name: string): number | null {
    const query = this.#database.prepare<[string], number>('SELECT id FROM users WHERE name_key = ?');
    return query.pluck().get(nameKey(name)) ?? null;
  }

  setAvatar(id: number, avatar: Avatar): void {
    this.#database.prepare('UPDATE users SET avatar = ? WHERE id = ?').run(avatar, id);
  }

  /** Only what a user has changed is stored, so a setting from a later release starts at its default. */
  settingsOf(id: number): Settings {
    return { ...DEFAULT_SETTINGS, ...this.#changedSettingsOf(id) };
  }

  changeSettings(id: number, change: Partial<Settings>): void {
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    const settings = { ...this.#changedSettingsOf(id), ...Object.fromEntries(given) };
    this.#database.prepare('UPDATE users SET settings = ? WHERE id = ?').run(JSON.stringify(settings), id);
  }

  #requireFreeName(typedName: string, forId: number | null): string {
    const name = unwrap(tidyName(typedName));
    const holderId = this.idNamed(name);
    if (holderId === null || holderId === forId) return name;
    if (this.find(holderId)) throw refusal('name-taken');
    throw refusal('name-kept-for-deleted');
  }

  #changedSettingsOf(id: number): Partial<Settings> {
    const stored = this.#database.prepare<[number], string>('SELECT settings FROM users WHERE id = ?').pluck().get(id);
    return JSON.parse(stored ?? '{}') as Partial<Settings>;
  }
}

import type { Database } from 'better-sqlite3';
import { nameKey, tidyName } from '../../core/names.ts';
import { Refusal, unwrap } from '../../games/result.ts';
import type { Avatar } from '../../shared/avatars.ts';
import type { User } from '../../shared/calls/accounts.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings.ts';

type UserRow = Omit<User, 'hasPassword'> & { hasPassword: number };

const SELECT_USERS = 'SELECT id, name, avatar, password_hash IS NOT NULL AS hasPassword FROM active_users';

const toUser = (row: UserRow): User => ({ ...row, hasPassword: row.hasPassword === 1 });

export class Users {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): User[] {
    return this.#database.prepare<[], UserRow>(`${SELECT_USERS} ORDER BY name_key`).all().map(toUser);
  }

  find(id: number): User | null {
    const row = this.#database.prepare<[number], UserRow>(`${SELECT_USERS} WHERE id = ?`).get(id);
    return row ? toUser(row) : null;
  }

  add(typedName: string, avatar: Avatar, passwordHash: string | null): number {
    const name = unwrap(tidyName(typedName));
    const { changes, lastInsertRowid } = this.#database
      .prepare(
        `INSERT INTO users (name, name_key, avatar, password_hash, created_at) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT (name_key) DO NOTHING`,
      )
      .run(name, nameKey(name), avatar, passwordHash, Date.now());
    if (changes === 0) throw new Refusal('Somebody already has that name.');
    return Number(lastInsertRowid);
  }

  passwordHashOf(id: number): string | null {
    return (
      this.#database.prepare<[number], string>('SELECT password_hash FROM users WHERE id = ?').pluck().get(id) ?? null
    );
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

  #changedSettingsOf(id: number): Partial<Settings> {
    const stored = this.#database.prepare<[number], string>('SELECT settings FROM users WHERE id = ?').pluck().get(id);
    return JSON.parse(stored ?? '{}') as Partial<Settings>;
  }
}

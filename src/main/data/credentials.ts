import type { Database } from 'better-sqlite3';

/** A user has both hashes or neither. */
export interface Hashes {
  readonly password: string | null;
  readonly recoveryCode: string | null;
}

/** The wrong passwords and codes since the last right one. */
export interface WrongTries {
  readonly count: number;
  /** In milliseconds since 1970. */
  readonly lastAt: number;
}

/** What stands between a user and somebody else at the keyboard. None of it ever crosses the bridge. */
export class Credentials {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Null if there is no such user, not even a deleted one. */
  hashesOf(userId: number): Hashes | null {
    const query = 'SELECT password_hash AS password, recovery_hash AS recoveryCode FROM users WHERE id = ?';
    return this.#database.prepare<[number], Hashes>(query).get(userId) ?? null;
  }

  setHashes(userId: number, hashes: Hashes): void {
    this.#database
      .prepare(
        `UPDATE users SET password_hash = :password, recovery_hash = :recoveryCode,
           removed_password = :password IS NULL AND (removed_password OR password_hash IS NOT NULL)
         WHERE id = :userId`,
      )
      .run({ ...hashes, userId });
  }

  wrongTriesOf(userId: number): WrongTries {
    const query = 'SELECT wrong_tries AS count, last_wrong_at AS lastAt FROM users WHERE id = ?';
    return this.#database.prepare<[number], WrongTries>(query).get(userId) ?? { count: 0, lastAt: 0 };
  }

  addWrongTry(userId: number): void {
    this.#database
      .prepare('UPDATE users SET wrong_tries = wrong_tries + 1, last_wrong_at = ? WHERE id = ?')
      .run(Date.now(), userId);
  }

  /** As a rule this writes nothing, so a full disk keeps nobody from logging in. */
  clearWrongTries(userId: number): void {
    this.#database.prepare('UPDATE users SET wrong_tries = 0 WHERE id = ? AND wrong_tries > 0').run(userId);
  }
}

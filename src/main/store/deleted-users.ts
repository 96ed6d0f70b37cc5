import type { Database } from 'better-sqlite3';
import { byName } from '../../core/names.ts';
import { DAY_MS } from '../../core/progress/days.ts';
import { refusal } from '../../base/result.ts';
import { DAYS_TO_UNDO_DELETION, type DeletedUser } from '../../shared/calls/accounts.ts';
import { toUser, USER_COLUMNS, type UserRow } from './users.ts';

/** Users who have deleted themselves: hidden at first, and after a while purged. */
export class DeletedUsers {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): DeletedUser[] {
    const query = `SELECT ${USER_COLUMNS}, deleted_at AS at FROM users WHERE deleted_at IS NOT NULL`;
    return this.#database
      .prepare<[], UserRow & { at: number }>(query)
      .all()
      .sort(byName)
      .map(({ at, ...row }) => {
        const daysGone = Math.floor(Math.max(0, Date.now() - at) / DAY_MS);
        return { ...toUser(row), daysLeft: Math.max(0, DAYS_TO_UNDO_DELETION - daysGone) };
      });
  }

  add(userId: number): void {
    this.#database.prepare('UPDATE users SET deleted_at = ? WHERE id = ?').run(Date.now(), userId);
  }

  bringBack(userId: number): void {
    const query = 'UPDATE users SET deleted_at = NULL WHERE id = ? AND deleted_at IS NOT NULL';
    if (this.#database.prepare(query).run(userId).changes === 0) throw refusal('no-such-deleted-user');
  }

  /** `settle` is called for each, while they are still there. */
  purgeExpired(settle?: (userId: number) => void): void {
    for (const { id, daysLeft } of this.list()) {
      if (daysLeft > 0) continue;
      settle?.(id);
      this.#purge(id);
    }
  }

  /** A game stays for as long as one of its players does, and goes on against a guest. Cascades take the rest. */
  #purge(userId: number): void {
    this.#database.transaction(() => {
      this.#database.pragma('defer_foreign_keys = ON');
      this.#database
        .prepare(
          `DELETE FROM games WHERE :userId IN (owner_id, user_0, user_1)
           AND coalesce(nullif(user_0, :userId), nullif(user_1, :userId)) IS NULL`,
        )
        .run({ userId });
      this.#database
        .prepare(
          `UPDATE games SET unranked = coalesce(unranked, 'guest'), owner_id = coalesce(nullif(user_0, :userId), user_1)
           WHERE ending IS NULL AND :userId IN (user_0, user_1)`,
        )
        .run({ userId });
      this.#database.prepare('DELETE FROM users WHERE id = ?').run(userId);
    })();
  }
}

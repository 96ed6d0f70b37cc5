import type { Database } from 'better-sqlite3';
import { byName } from '../../features/accounts/names.ts';
import { DAY_MS } from '../../base/days.ts';
import { refusal } from '../../base/result.ts';
import { DAYS_TO_UNDO_DELETION, type DeletedUser } from '../../features/accounts/calls.ts';
import { type TimeGone, timeGoneAt } from './time-gone.ts';
import { Evenings } from './evenings.ts';
import { toUser, USER_COLUMNS, type UserRow } from './users.ts';

const TIME_GONE = 'gone_ms AS goneMs, doubted_ms AS doubtedMs, coalesce(counted_at, deleted_at) AS countedAt';
/** Any more often, and every log-in would be a change to back up. */
const COUNT_EVERY_MS = DAY_MS / 24;

/** Users who have deleted themselves: hidden at first, and after a while purged. */
export class DeletedUsers {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): DeletedUser[] {
    return this.#database
      .prepare<[], UserRow & TimeGone>(`SELECT ${USER_COLUMNS}, ${TIME_GONE} FROM users WHERE deleted_at IS NOT NULL`)
      .all()
      .sort(byName)
      .map(({ goneMs, doubtedMs, countedAt, ...row }) => {
        const daysGone = Math.floor(timeGoneAt({ goneMs, doubtedMs, countedAt }, Date.now()).goneMs / DAY_MS);
        return { ...toUser(row), daysLeft: Math.max(0, DAYS_TO_UNDO_DELETION - daysGone) };
      });
  }

  add(userId: number): void {
    this.#database
      .prepare('UPDATE users SET deleted_at = ?, gone_ms = 0, doubted_ms = 0, counted_at = NULL WHERE id = ?')
      .run(Date.now(), userId);
  }

  bringBack(userId: number): void {
    const query = 'UPDATE users SET deleted_at = NULL WHERE id = ? AND deleted_at IS NOT NULL';
    if (this.#database.prepare(query).run(userId).changes === 0) throw refusal('no-such-deleted-user');
  }

  /** `settle` is called for each, while they are still there. It can take seconds, so it is for start-up alone. */
  purgeExpired(settle?: (userId: number) => void): void {
    this.countTime();
    for (const { id, daysLeft } of this.list()) {
      if (daysLeft > 0) continue;
      settle?.(id);
      this.#purge(id);
    }
  }

  /** The more often it is called, the shorter is the longest gap, which does not count. */
  countTime(): void {
    const query = `SELECT id, ${TIME_GONE} FROM users WHERE deleted_at IS NOT NULL`;
    for (const { id, ...time } of this.#database.prepare<[], TimeGone & { id: number }>(query).all()) {
      const now = Date.now();
      if (Math.abs(now - time.countedAt) < COUNT_EVERY_MS) continue;
      this.#database
        .prepare('UPDATE users SET gone_ms = :goneMs, doubted_ms = :doubtedMs, counted_at = :countedAt WHERE id = :id')
        .run({ ...timeGoneAt(time, now), id });
    }
  }

  /** A game stays for as long as one of its players does, and goes on against a guest. Cascades take the rest. */
  #purge(userId: number): void {
    this.#database.transaction(() => {
      this.#database.pragma('defer_foreign_keys = ON');
      // Without these, each game that goes would have both tables read through.
      this.#database.exec(`CREATE INDEX purged_rows ON leaderboard_rows (saved_id);
        CREATE INDEX purged_achievements ON achievements (saved_id)`);
      this.#database
        .prepare(
          `DELETE FROM games WHERE :userId IN (owner_id, user_0, user_1) AND occasion <> 'evening'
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
      this.#database.exec('DROP INDEX purged_rows; DROP INDEX purged_achievements');
      new Evenings(this.#database).forget(userId);
      this.#database.exec('DELETE FROM daily_pars WHERE day NOT IN (SELECT day FROM games WHERE day IS NOT NULL)');
    })();
  }
}

import type { Database } from 'better-sqlite3';
import type { Showing } from '../../features/achievements/achievements.ts';
import { WEEK } from '../../base/days.ts';
import type { EarnedAchievement } from '../../features/achievements/calls.ts';
import { type RecordColumns, toRecord } from './game-rows.ts';

type ShowingRow = RecordColumns & Omit<Showing, 'record' | 'seat'> & { id: number };

/** What each user has earned, and which of their games are still to be looked through for that. */
export class Achievements {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  earnedBy(userId: number): EarnedAchievement[] {
    return this.#database
      .prepare<[number], EarnedAchievement>(
        `SELECT achievement AS id, saved_id AS savedId, updated_at AS earnedAt
         FROM achievements JOIN games ON games.id = saved_id WHERE user_id = ?`,
      )
      .all(userId);
  }

  /** The earliest to end first. */
  unexamined(userId: number, limit: number): (Showing & { readonly savedId: number })[] {
    const query = this.#database.prepare<[number, number], ShowingRow>(
      `SELECT games.*, coalesce(ratings.number, 0) AS ratedGames, coalesce(ratings.streak, 0) AS winsInARow, (
         SELECT count(*) FROM daily_tries AS own JOIN daily_tries AS near USING (game, user_id)
         WHERE own.saved_id = games.id AND near.is_played_out = 1
           AND near.day BETWEEN date(own.day, '-${WEEK - 1} days') AND own.day
       ) AS daysOfWeekPlayed
       FROM results INDEXED BY unexamined_results JOIN games ON games.id = results.saved_id
       LEFT JOIN ratings USING (saved_id, user_id)
       WHERE results.user_id = ? AND NOT is_examined ORDER BY results.ended_at, results.saved_id LIMIT ?`,
    );
    return query.all(userId, limit).map((row) => {
      const { id, ratedGames, winsInARow, daysOfWeekPlayed } = row;
      const seat = row.user_0 === userId ? 0 : 1;
      return { savedId: id, record: toRecord(row), seat, ratedGames, winsInARow, daysOfWeekPlayed };
    });
  }

  /** Marks games as examined, each with the ids of what it earned. */
  addExamined(userId: number, examined: readonly { savedId: number; earned: readonly string[] }[]): void {
    const mark = this.#database.prepare('UPDATE results SET is_examined = 1 WHERE saved_id = ? AND user_id = ?');
    const add = this.#database.prepare('INSERT INTO achievements (user_id, achievement, saved_id) VALUES (?, ?, ?)');
    this.#database.transaction(() => {
      for (const { savedId, earned } of examined) {
        mark.run(savedId, userId);
        for (const id of earned) add.run(userId, id, savedId);
      }
    })();
  }
}

import type { Database } from 'better-sqlite3';
import type { Performance } from '../../features/leaders/leaderboards.ts';
import type { DailyId } from '../../features/daily/daily.ts';
import type { Day } from '../../base/days.ts';
import type { GameId } from '../../games/registry.ts';
import type { DailyTry } from '../../features/daily/calls.ts';
import type { LeaderboardRow } from '../../features/leaders/calls.ts';

const ON_THE_BOARD = 'daily_tries JOIN active_users ON active_users.id = user_id WHERE margin IS NOT NULL';

interface StoredTry {
  /** Null if the game was dropped in its first moves. */
  readonly savedId: number | null;
  readonly state: DailyTry;
}

/** Each user's one try at each daily board. A try is never deleted, whatever becomes of its game. */
export class DailyTries {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Spends the try, before the board is shown. The primary key makes a second one fail. */
  begin({ gameId, day }: DailyId, userId: number, savedId: number): void {
    this.#database
      .prepare('INSERT INTO daily_tries (game, day, user_id, saved_id) VALUES (?, ?, ?, ?)')
      .run(gameId, day, userId, savedId);
  }

  /** Ends the try that a finished game was, if it was one. */
  finish(savedId: number, isPlayedOut: boolean, row: Performance | null): void {
    const { margin = null, ms = null, moves = null } = row ?? {};
    this.#database
      .prepare(
        `UPDATE daily_tries SET is_played_out = :isPlayedOut, margin = :margin, ms = :ms, moves = :moves, ended_at = :now
         WHERE saved_id = :savedId`,
      )
      .run({ isPlayedOut: Number(isPlayedOut), margin, ms, moves, savedId, now: Date.now() });
  }

  find({ gameId, day }: DailyId, userId: number): StoredTry | null {
    const query = this.#database.prepare<[GameId, Day, number], StoredTry>(
      `SELECT saved_id AS savedId, CASE
         WHEN margin IS NOT NULL THEN 'ranked'
         WHEN is_played_out THEN 'unranked'
         WHEN ended_at IS NULL AND saved_id IS NOT NULL THEN 'running'
         ELSE 'given-up' END AS state
       FROM daily_tries WHERE game = ? AND day = ? AND user_id = ?`,
    );
    return query.get(gameId, day, userId) ?? null;
  }

  /** A day's whole leaderboard: the widest margin first, then the fastest, then the earliest. */
  rowsOf({ gameId, day }: DailyId): (LeaderboardRow & { readonly savedId: number })[] {
    return this.#database
      .prepare<[GameId, Day], LeaderboardRow & { savedId: number }>(
        `SELECT rank() OVER (ORDER BY margin DESC, ms) AS rank, user_id AS userId, name, avatar, ms, margin, moves,
           ended_at AS achievedAt, saved_id AS savedId
         FROM ${ON_THE_BOARD} AND game = ? AND day = ? ORDER BY rank, achievedAt, savedId`,
      )
      .all(gameId, day);
  }

  /** The nearest day before or after this one that has a row. */
  dayBeside({ gameId, day }: DailyId, side: 'earlier' | 'later'): Day | null {
    const nearest = side === 'earlier' ? 'day < ? ORDER BY day DESC' : 'day > ? ORDER BY day';
    const query = `SELECT day FROM ${ON_THE_BOARD} AND game = ? AND ${nearest} LIMIT 1`;
    return this.#database.prepare<[GameId, Day], Day>(query).pluck().get(gameId, day) ?? null;
  }

  /** In order. */
  daysPlayedOut(gameId: GameId, userId: number): Day[] {
    const query = 'SELECT day FROM daily_tries WHERE user_id = ? AND game = ? AND is_played_out ORDER BY day';
    return this.#database.prepare<[number, GameId], Day>(query).pluck().all(userId, gameId);
  }
}

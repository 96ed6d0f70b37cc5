import type { Database } from 'better-sqlite3';
import { costOf, type LeaderboardEntry, type LeaderboardId, type Performance } from '../../core/leaderboards.ts';
import { type GameId, games } from '../../games/registry.ts';
import type { LeaderboardRow } from '../../shared/calls/leaderboards.ts';
import type { BestResult } from '../../shared/calls/profile.ts';

const RANKED_ROWS = `
  SELECT rank() OVER (ORDER BY cost, ms) AS rank, user_id AS userId, name, avatar, ms, margin, moves,
    achieved_at AS achievedAt, saved_id AS savedId
  FROM leaderboard_rows JOIN active_users ON active_users.id = user_id
  WHERE game = :gameId AND variant = :variant AND opponent = :opponent`;

/** A row, with the game that earned it. */
type StoredRow = LeaderboardRow & { readonly savedId: number };

export class Leaderboards {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Adds a user's first win to a board. A later one replaces it only if it is better. */
  submit({ board, userId, performance }: LeaderboardEntry, savedId: number): void {
    const cost = costOf(games[board.gameId].ranking.measure, performance);
    this.#database
      .prepare(
        `INSERT INTO leaderboard_rows (game, variant, opponent, user_id, cost, ms, margin, moves, saved_id, achieved_at)
         VALUES (:gameId, :variant, :opponent, :userId, :cost, :ms, :margin, :moves, :savedId, :now)
         ON CONFLICT DO UPDATE
           SET cost = :cost, ms = :ms, margin = :margin, moves = :moves, saved_id = :savedId, achieved_at = :now
           WHERE (:cost, :ms) < (cost, ms)`,
      )
      .run({ ...board, ...performance, userId, cost, savedId, now: Date.now() });
  }

  /** Of equal results, the earlier comes first. */
  top(board: LeaderboardId, limit: number): StoredRow[] {
    return this.#database
      .prepare<[object], StoredRow>(`${RANKED_ROWS} ORDER BY rank, achievedAt, savedId LIMIT :limit`)
      .all({ ...board, limit });
  }

  rowOf(board: LeaderboardId, userId: number): StoredRow | null {
    const query = this.#database.prepare<[object], StoredRow>(`SELECT * FROM (${RANKED_ROWS}) WHERE userId = :userId`);
    return query.get({ ...board, userId }) ?? null;
  }

  /** A user's row on each of a game's boards that they are on. */
  bestsOf(userId: number, gameId: GameId): BestResult[] {
    return this.#database
      .prepare<[GameId, number], Omit<LeaderboardId, 'gameId'> & Performance & { rank: number }>(
        `SELECT variant, opponent, ms, margin, moves, 1 + (
           SELECT count(*) FROM leaderboard_rows AS other JOIN active_users ON active_users.id = other.user_id
           WHERE (other.game, other.variant, other.opponent) = (own.game, own.variant, own.opponent)
             AND (other.cost, other.ms) < (own.cost, own.ms)
         ) AS rank
         FROM leaderboard_rows AS own WHERE game = ? AND user_id = ?`,
      )
      .all(gameId, userId)
      .map(({ variant, opponent, rank, ...best }) => ({ board: { gameId, variant, opponent }, best, rank }));
  }

  boardsWithRows(gameId: GameId): LeaderboardId[] {
    return this.#database
      .prepare<[GameId], LeaderboardId>(
        `SELECT DISTINCT game AS gameId, variant, opponent
         FROM leaderboard_rows JOIN active_users ON active_users.id = user_id WHERE game = ?`,
      )
      .all(gameId);
  }
}

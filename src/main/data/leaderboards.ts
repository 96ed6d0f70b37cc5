import type { Database } from 'better-sqlite3';
import {
  costOf,
  type LeaderboardEntry,
  type LeaderboardId,
  type Measure,
  measureOf,
  type Performance,
} from '../../features/leaders/leaderboards.ts';
import type { GameId } from '../../games/registry.ts';
import type { LeaderboardRow } from '../../features/leaders/calls.ts';
import type { BestResult } from '../../features/profile/calls.ts';

const RANKED_ROWS = `
  SELECT rank() OVER (ORDER BY cost, ms) AS rank, user_id AS userId, name, avatar, ms, margin, moves,
    achieved_at AS achievedAt, saved_id AS savedId
  FROM leaderboard_rows JOIN active_users ON active_users.id = user_id
  WHERE game = :gameId AND variant = :variant AND opponent = :opponent AND measure = :measure`;

interface BoardColumns extends Omit<LeaderboardId, 'measure'> {
  readonly measure: Measure | '';
}

const toColumns = (board: LeaderboardId): BoardColumns => ({ ...board, measure: board.measure ?? '' });
const toBoard = ({ measure, ...main }: BoardColumns): LeaderboardId => (measure ? { ...main, measure } : main);

/** A row, with the game that earned it. */
type StoredRow = LeaderboardRow & { readonly savedId: number };

export class Leaderboards {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Adds a user's first win to a board. A later one replaces it only if it is better. */
  submit({ board, userId, performance }: LeaderboardEntry, savedId: number): void {
    const cost = costOf(measureOf(board), performance);
    this.#database
      .prepare(
        `INSERT INTO leaderboard_rows
           (game, variant, opponent, measure, user_id, cost, ms, margin, moves, saved_id, achieved_at, is_unscreened)
         VALUES (:gameId, :variant, :opponent, :measure, :userId, :cost, :ms, :margin, :moves, :savedId, :now, 0)
         ON CONFLICT DO UPDATE
           SET cost = :cost, ms = :ms, margin = :margin, moves = :moves, saved_id = :savedId, achieved_at = :now
           WHERE (:cost, :ms) < (cost, ms)`,
      )
      .run({ ...toColumns(board), ...performance, userId, cost, savedId, now: Date.now() });
  }

  /** Of equal results, the earlier comes first. */
  top(board: LeaderboardId, limit: number): StoredRow[] {
    return this.#database
      .prepare<[object], StoredRow>(`${RANKED_ROWS} ORDER BY rank, achievedAt, savedId LIMIT :limit`)
      .all({ ...toColumns(board), limit });
  }

  rowOf(board: LeaderboardId, userId: number): StoredRow | null {
    const query = this.#database.prepare<[object], StoredRow>(`SELECT * FROM (${RANKED_ROWS}) WHERE userId = :userId`);
    return query.get({ ...toColumns(board), userId }) ?? null;
  }

  /** A user's row on each of a game's boards that they are on. */
  bestsOf(userId: number, gameId: GameId): BestResult[] {
    return this.#database
      .prepare<[GameId, number], BoardColumns & Performance & { rank: number }>(
        `SELECT game AS gameId, variant, opponent, measure, ms, margin, moves, 1 + (
           SELECT count(*) FROM leaderboard_rows AS other JOIN active_users ON active_users.id = other.user_id
           WHERE (other.game, other.variant, other.opponent, other.measure) = (own.game, own.variant, own.opponent, own.measure)
             AND (other.cost, other.ms) < (own.cost, own.ms)
         ) AS rank
         FROM leaderboard_rows AS own WHERE game = ? AND user_id = ?`,
      )
      .all(gameId, userId)
      .map(({ ms, margin, moves, rank, ...board }) => ({ board: toBoard(board), best: { ms, margin, moves }, rank }));
  }

  boardsWithRows(gameId: GameId): LeaderboardId[] {
    return this.#database
      .prepare<[GameId], BoardColumns>(
        `SELECT DISTINCT game AS gameId, variant, opponent, measure
         FROM leaderboard_rows JOIN active_users ON active_users.id = user_id WHERE game = ?`,
      )
      .all(gameId)
      .map(toBoard);
  }
}

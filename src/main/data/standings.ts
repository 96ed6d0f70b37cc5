import type { Database } from 'better-sqlite3';
import type { GameRating, Outcome } from '../../features/profile/rating.ts';
import type { GameId } from '../../games/registry.ts';

const AMONG = 'IN (SELECT value FROM json_each(:userIds))';
const RANKED = 'is_ranked AND (:gameId IS NULL OR game = :gameId)';

/** Some users' ranked games: those of one kind, or with null of all. */
export interface Scope {
  readonly gameId: GameId | null;
  readonly userIds: readonly number[];
}

/** How many of a user's games against one rival ended one way. The computer is no rival: null. */
export interface OutcomeCount {
  readonly userId: number;
  readonly rivalId: number | null;
  readonly outcome: Outcome;
  readonly count: number;
}

const parametersOf = ({ gameId, userIds }: Scope): object => ({ gameId, userIds: JSON.stringify(userIds) });

/** Ratings and ranked results, read for many users at once. Each query is answered from an index alone. */
export class Standings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Everybody's present ratings, at those of `gameIds` that they have played. */
  ratings(gameIds: readonly GameId[]): (GameRating & { userId: number })[] {
    return this.#database
      .prepare<[string], GameRating & { userId: number }>(
        `SELECT user_id AS userId, game AS gameId, rating AS value, number AS ratedGames
         FROM active_users CROSS JOIN json_each(?) AS kind CROSS JOIN ratings
         WHERE user_id = active_users.id AND game = kind.value
           AND number = (SELECT max(number) FROM ratings WHERE user_id = active_users.id AND game = kind.value)`,
      )
      .all(JSON.stringify(gameIds));
  }

  /** Of all time, or of the games that ended at `since` or later. */
  counts(scope: Scope, since?: number): OutcomeCount[] {
    const [index, period] =
      since === undefined ? ['ranked_outcomes', ''] : ['ranked_results', 'AND ended_at >= :since'];
    return this.#database
      .prepare<[object], OutcomeCount>(
        `SELECT user_id AS userId, rival_id AS rivalId, outcome, count(*) AS count FROM results INDEXED BY ${index}
         WHERE user_id ${AMONG} AND ${RANKED} ${period} GROUP BY user_id, rival_id, outcome`,
      )
      .all({ ...parametersOf(scope), since });
  }

  /** By user, the latest last. */
  recent({ gameId, userIds }: Scope, count: number): Map<number, Outcome[]> {
    const latest = this.#database.prepare<[object], Outcome>(
      `SELECT outcome FROM results INDEXED BY ranked_results WHERE user_id = :userId AND ${RANKED}
       ORDER BY ended_at DESC, saved_id DESC LIMIT :count`,
    );
    return new Map(userIds.map((userId) => [userId, latest.pluck().all({ userId, gameId, count }).reverse()]));
  }
}

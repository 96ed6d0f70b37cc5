import type { Database } from 'better-sqlite3';
import type { GameRating, Outcome } from '../../core/progress/rating.ts';
import type { Tally } from '../../games/ladder.ts';
import type { GameId } from '../../games/registry.ts';
import type { Rivalry } from '../../shared/household.ts';

const TALLY = `count(*) FILTER (WHERE outcome = 'wins') AS wins, count(*) FILTER (WHERE outcome = 'draws') AS draws,
  count(*) FILTER (WHERE outcome = 'losses') AS losses`;
const AMONG = 'IN (SELECT value FROM json_each(:userIds))';
const RANKED = 'is_ranked AND (:gameId IS NULL OR game = :gameId)';

/** Some users' ranked games: those of one kind, or with null of all. */
export interface Scope {
  readonly gameId: GameId | null;
  readonly userIds: readonly number[];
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

  /** By user, of the games that ended at `since` or later. */
  tallies(scope: Scope, since: number): Map<number, Tally> {
    const rows = this.#database
      .prepare<[object], Tally & { userId: number }>(
        `SELECT user_id AS userId, ${TALLY} FROM results INDEXED BY ranked_results
         WHERE user_id ${AMONG} AND ended_at >= :since AND ${RANKED} GROUP BY user_id`,
      )
      .all({ ...parametersOf(scope), since });
    return new Map(rows.map(({ userId, ...tally }) => [userId, tally]));
  }

  /** By user, the latest last. */
  recent({ gameId, userIds }: Scope, count: number): Map<number, Outcome[]> {
    const latest = this.#database.prepare<[object], Outcome>(
      `SELECT outcome FROM results INDEXED BY ranked_results WHERE user_id = :userId AND ${RANKED}
       ORDER BY ended_at DESC, saved_id DESC LIMIT :count`,
    );
    return new Map(userIds.map((userId) => [userId, latest.pluck().all({ userId, gameId, count }).reverse()]));
  }

  /** The games of these users against each other, from both sides. */
  rivalries(scope: Scope): Rivalry[] {
    return this.#database
      .prepare<[object], Tally & Omit<Rivalry, 'tally'>>(
        `SELECT user_id AS userId, rival_id AS rivalId, ${TALLY} FROM results INDEXED BY ranked_results
         WHERE user_id ${AMONG} AND rival_id ${AMONG} AND ${RANKED} GROUP BY user_id, rival_id`,
      )
      .all(parametersOf(scope))
      .map(({ userId, rivalId, ...tally }) => ({ userId, rivalId, tally }));
  }
}

import type { Database } from 'better-sqlite3';
import type { GameRecord } from '../../core/match/record.ts';
import type { Outcome } from '../../core/progress/rating.ts';
import { resultsOf } from '../../core/progress/results.ts';
import type { Level } from '../../games/levels.ts';
import type { GameId } from '../../games/registry.ts';

/** How many of a user's games against one opponent ended one way. A guest has neither a level nor an id. */
export interface ResultCount {
  readonly level: Level | null;
  readonly rivalId: number | null;
  readonly isRanked: 0 | 1;
  readonly outcome: Outcome;
  readonly count: number;
}

/** Each finished game, as each user in it saw it. A profile is counted from these. */
export class Results {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  add(savedId: number, record: GameRecord): void {
    const insert = this.#database.prepare(
      `INSERT INTO results (saved_id, user_id, game, level, rival_id, is_ranked, outcome, ended_at)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    );
    for (const { userId, opponent, outcome } of resultsOf(record)) {
      const level = opponent.kind === 'computer' ? opponent.strength.level : null;
      const rivalId = opponent.kind === 'user' ? opponent.userId : null;
      insert.run(savedId, userId, record.gameId, level, rivalId, record.unranked ? 0 : 1, outcome, Date.now());
    }
  }

  /** How many ranked games two users have finished against each other since an instant. */
  countMeetings(gameId: GameId, userId: number, rivalId: number, since: number): number {
    const query = this.#database.prepare<[number, number, GameId, number], number>(
      'SELECT count(*) FROM results WHERE is_ranked AND user_id = ? AND ended_at >= ? AND game = ? AND rival_id = ?',
    );
    return query.pluck().get(userId, since, gameId, rivalId) ?? 0;
  }

  countsOf(userId: number, gameId: GameId): ResultCount[] {
    return this.#database
      .prepare<[number, GameId], ResultCount>(
        `SELECT level, rival_id AS rivalId, is_ranked AS isRanked, outcome, count(*) AS count
         FROM results WHERE user_id = ? AND game = ? GROUP BY level, rival_id, is_ranked, outcome`,
      )
      .all(userId, gameId);
  }
}

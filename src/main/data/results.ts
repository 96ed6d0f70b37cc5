import type { Database } from 'better-sqlite3';
import type { GameRecord } from '../../features/play/record.ts';
import type { Outcome } from '../../features/profile/rating.ts';
import { resultsOf } from '../../features/profile/results.ts';
import { idOfStrength, type StrengthId } from '../../games/levels.ts';
import type { GameId } from '../../games/registry.ts';

/** How many of a user's games against one opponent ended one way. A guest has neither a level nor an id. */
export interface ResultCount {
  readonly level: StrengthId | null;
  readonly rivalId: number | null;
  readonly isRanked: 0 | 1;
  readonly outcome: Outcome;
  readonly count: number;
}

interface ComputerResult {
  readonly level: StrengthId;
  readonly savedId: number;
  readonly outcome: Outcome;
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
      const level = opponent.kind === 'computer' ? idOfStrength(opponent.strength) : null;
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

  /** The latest win against each computer that the user has beaten. */
  computersBeaten(userId: number, gameId: GameId): ComputerResult[] {
    return this.#database
      .prepare<[number, GameId], ComputerResult>(
        `SELECT level, max(saved_id) AS savedId, outcome FROM results INDEXED BY results_by_opponent
         WHERE user_id = ? AND game = ? AND level IS NOT NULL AND outcome = 'wins'
         AND (SELECT unranked FROM games WHERE id = saved_id) IS NOT 'chosen-position' GROUP BY level`,
      )
      .all(userId, gameId);
  }

  /** The user's last games on the ladder, the latest first. */
  latestOnLadder(userId: number, gameId: GameId, limit: number): ComputerResult[] {
    return this.#database
      .prepare<[number, GameId, number], ComputerResult>(
        `SELECT level, saved_id AS savedId, outcome
         FROM games INDEXED BY ladder_games JOIN results ON saved_id = id AND user_id = owner_id
         WHERE occasion = 'ladder' AND owner_id = ? AND games.game = ? AND level IS NOT NULL
         ORDER BY id DESC LIMIT ?`,
      )
      .all(userId, gameId, limit);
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

import type { Database } from 'better-sqlite3';
import { firstForm, type Form } from '../../features/profile/rating.ts';
import { range } from '../../base/arrays.ts';
import type { GameId } from '../../games/registry.ts';
import type { RatingPoint } from '../../features/profile/calls.ts';
import type { RatingChange } from '../../features/play/match-view.ts';

export class Ratings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Keeps where a user stands after a game, and how far it moved their rating. */
  add(savedId: number, gameId: GameId, userId: number, form: Form, change: number): void {
    this.#database
      .prepare(
        `INSERT INTO ratings (user_id, game, number, saved_id, rating, deviation, change, peak, streak, best_streak, rated_at)
         VALUES (:userId, :gameId, :number, :savedId, :value, :deviation, :change, :peak, :streak, :bestStreak, :now)`,
      )
      .run({ ...form, userId, change, gameId, savedId, now: Date.now() });
  }

  formOf(userId: number, gameId: GameId): Form {
    const latest = this.#database
      .prepare<[number, GameId], Form>(
        `SELECT number, rating AS value, deviation, peak, streak, best_streak AS bestStreak
         FROM ratings WHERE user_id = ? AND game = ? ORDER BY number DESC LIMIT 1`,
      )
      .get(userId, gameId);
    return latest ?? firstForm(gameId);
  }

  /** The rating before the first game, then after at most `most` games, evenly spaced from the first to the last. */
  historyOf(userId: number, gameId: GameId, most: number): RatingPoint[] {
    const last = this.formOf(userId, gameId).number;
    if (last === 0) return [];
    const numbers = range(most).map((index) => 1 + Math.round((index * (last - 1)) / (most - 1)));
    const rows = this.#database
      .prepare<[number, GameId, string], RatingPoint & { change: number }>(
        `SELECT number, rating, change, rated_at AS ratedAt FROM ratings
         WHERE user_id = ? AND game = ? AND number IN (SELECT value FROM json_each(?)) ORDER BY number`,
      )
      .all(userId, gameId, JSON.stringify(numbers));
    const [first] = rows;
    const start = { number: 0, rating: first.rating - first.change, ratedAt: first.ratedAt };
    return [start, ...rows.map(({ change, ...point }) => point)];
  }

  changeFrom(savedId: number, userId: number): RatingChange | null {
    const query = 'SELECT rating, change, number FROM ratings WHERE saved_id = ? AND user_id = ?';
    return this.#database.prepare<[number, number], RatingChange>(query).get(savedId, userId) ?? null;
  }
}

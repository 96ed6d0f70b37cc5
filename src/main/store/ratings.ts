import type { Database } from 'better-sqlite3';
import type { GameRecord, Player } from '../../core/match/record.ts';
import { firstRating, type Rating, ratingAfter, ratingOfLevel } from '../../core/progress/rating.ts';
import { resultsOf } from '../../core/progress/results.ts';
import { range } from '../../base/arrays.ts';
import type { GameId } from '../../games/registry.ts';
import type { RatingPoint } from '../../shared/calls/profile.ts';
import type { RatingChange } from '../../shared/match-view.ts';

/** Where a user stands after `number` ranked games. Each row carries the records so far, so none is searched for. */
export interface Form extends Rating {
  readonly number: number;
  readonly peak: number | null;
  readonly streak: number;
  readonly bestStreak: number;
}

export class Ratings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Rates a finished game, if it was ranked. Two users are each rated against the other's rating before it. */
  add(savedId: number, record: GameRecord): void {
    if (record.unranked) return;
    const { gameId } = record;
    const rows = resultsOf(record).map(({ userId, opponent, outcome }) => {
      const before = this.formOf(userId, gameId);
      const after = ratingAfter(before, this.#ratingOf(opponent, gameId), outcome);
      const streak = outcome === 'wins' ? before.streak + 1 : 0;
      return {
        ...after,
        userId,
        number: before.number + 1,
        change: after.value - before.value,
        peak: Math.max(before.peak ?? 0, after.value),
        streak,
        bestStreak: Math.max(before.bestStreak, streak),
      };
    });
    const insert = this.#database.prepare(
      `INSERT INTO ratings (user_id, game, number, saved_id, rating, deviation, change, peak, streak, best_streak, rated_at)
       VALUES (:userId, :gameId, :number, :savedId, :value, :deviation, :change, :peak, :streak, :bestStreak, :now)`,
    );
    for (const row of rows) insert.run({ ...row, gameId, savedId, now: Date.now() });
  }

  formOf(userId: number, gameId: GameId): Form {
    const latest = this.#database
      .prepare<[number, GameId], Form>(
        `SELECT number, rating AS value, deviation, peak, streak, best_streak AS bestStreak
         FROM ratings WHERE user_id = ? AND game = ? ORDER BY number DESC LIMIT 1`,
      )
      .get(userId, gameId);
    return latest ?? { ...firstRating(gameId), number: 0, peak: null, streak: 0, bestStreak: 0 };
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
    const query = 'SELECT rating, change FROM ratings WHERE saved_id = ? AND user_id = ?';
    return this.#database.prepare<[number, number], RatingChange>(query).get(savedId, userId) ?? null;
  }

  #ratingOf(player: Player, gameId: GameId): Rating {
    if (player.kind === 'computer') return ratingOfLevel(gameId, player.level);
    return player.kind === 'user' ? this.formOf(player.userId, gameId) : firstRating(gameId);
  }
}

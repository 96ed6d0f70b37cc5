import type { Database } from 'better-sqlite3';
import { type Review, reviewEditionOf } from '../../features/coach/review.ts';
import { accuracyOf } from '../../features/coach/summary.ts';
import type { GameId } from '../../games/registry.ts';
import type { Pair } from '../../games/seats.ts';

export class Reviews {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Keeps a review, in place of any of an earlier edition. Says whether it did. */
  put(savedId: number, gameId: GameId, review: Review): boolean {
    const { changes } = this.#database
      .prepare(
        `INSERT INTO reviews (saved_id, accuracy_0, accuracy_1, moves, edition) VALUES (:savedId, :first, :second, :moves, :edition)
         ON CONFLICT DO UPDATE SET accuracy_0 = :first, accuracy_1 = :second, moves = :moves, edition = :edition
           WHERE edition < :edition`,
      )
      .run({
        savedId,
        first: accuracyOf(review, 0),
        second: accuracyOf(review, 1),
        moves: JSON.stringify(review),
        edition: reviewEditionOf(gameId),
      });
    return changes > 0;
  }

  /** Whether the game has a review that today's coach would make. */
  isCurrent(savedId: number): boolean {
    const row = this.#database
      .prepare<[number], { game: GameId; edition: number }>(
        'SELECT game, edition FROM reviews JOIN games ON id = saved_id WHERE saved_id = ?',
      )
      .get(savedId);
    return row !== undefined && row.edition >= reviewEditionOf(row.game);
  }

  /** Null if the game has no review. */
  accuraciesOf(savedId: number): Pair<number | null> | null {
    const query = this.#database.prepare<[number], Pair<number | null>>(
      'SELECT accuracy_0, accuracy_1 FROM reviews WHERE saved_id = ?',
    );
    return query.raw().get(savedId) ?? null;
  }

  find(savedId: number): Review | null {
    const query = this.#database.prepare<[number], string>('SELECT moves FROM reviews WHERE saved_id = ?');
    const stored = query.pluck().get(savedId);
    return stored === undefined ? null : (JSON.parse(stored) as Review);
  }
}

import type { Database } from 'better-sqlite3';
import type { Review } from '../../core/coach/review.ts';
import { accuracyOf } from '../../core/coach/summary.ts';
import type { Pair } from '../../games/seats.ts';

export class Reviews {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A game keeps its first review. Says whether this was it. */
  add(savedId: number, review: Review): boolean {
    const { changes } = this.#database
      .prepare(
        'INSERT INTO reviews (saved_id, accuracy_0, accuracy_1, moves) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING',
      )
      .run(savedId, accuracyOf(review, 0), accuracyOf(review, 1), JSON.stringify(review));
    return changes > 0;
  }

  /** `review` is the stored one, with the reasons that it lacked. */
  saveReasons(savedId: number, review: Review): void {
    this.#database.prepare('UPDATE reviews SET moves = ? WHERE saved_id = ?').run(JSON.stringify(review), savedId);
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

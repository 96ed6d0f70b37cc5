import type { Database } from 'better-sqlite3';
import type { Review } from '../../core/coach/review.ts';

export class Reviews {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A game keeps its first review. Says whether this was it. */
  add(savedId: number, review: Review): boolean {
    const insert = this.#database.prepare('INSERT INTO reviews (saved_id, moves) VALUES (?, ?) ON CONFLICT DO NOTHING');
    return insert.run(savedId, JSON.stringify(review)).changes > 0;
  }

  find(savedId: number): Review | null {
    const query = this.#database.prepare<[number], string>('SELECT moves FROM reviews WHERE saved_id = ?');
    const stored = query.pluck().get(savedId);
    return stored === undefined ? null : (JSON.parse(stored) as Review);
  }
}

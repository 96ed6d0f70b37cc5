import type { Database } from 'better-sqlite3';
import type { AnnotatedGame } from '../../features/studies/annotated-game.ts';
import { type Review, reviewEditionOf } from '../../features/coach/review.ts';
import type { KeptGame } from '../../features/studies/calls.ts';

export interface KeptRow {
  readonly keptId: number;
  readonly game: AnnotatedGame;
  readonly changedAt: number;
}

const columnsOf = ({ game, review }: KeptGame): object => ({
  annotated: JSON.stringify(game),
  review: review && JSON.stringify(review),
  edition: reviewEditionOf(game.gameId),
  now: Date.now(),
});

export class KeptGames {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  add(userId: number, kept: KeptGame): number {
    const insert = this.#database.prepare(
      `INSERT INTO kept_games (user_id, annotated, review, review_edition, updated_at)
       VALUES (:userId, :annotated, :review, :edition, :now)`,
    );
    return Number(insert.run({ ...columnsOf(kept), userId }).lastInsertRowid);
  }

  update(keptId: number, kept: KeptGame): void {
    const update = this.#database.prepare(
      `UPDATE kept_games SET annotated = :annotated, review = :review, review_edition = :edition, updated_at = :now
       WHERE id = :keptId`,
    );
    update.run({ ...columnsOf(kept), keptId });
  }

  /** A review of an earlier edition is left out, to be made again. */
  find(userId: number, keptId: number): KeptGame | null {
    const row = this.#database
      .prepare<[number, number], { annotated: string; review: string | null; edition: number }>(
        'SELECT annotated, review, review_edition AS edition FROM kept_games WHERE user_id = ? AND id = ?',
      )
      .get(userId, keptId);
    if (!row) return null;
    const game = JSON.parse(row.annotated) as AnnotatedGame;
    const review = row.edition >= reviewEditionOf(game.gameId) ? row.review : null;
    return { game, review: JSON.parse(review ?? 'null') as Review | null };
  }

  /** The one changed last comes first. */
  page(userId: number, offset: number, limit: number): KeptRow[] {
    return this.#database
      .prepare<[number, number, number], { keptId: number; annotated: string; changedAt: number }>(
        `SELECT id AS keptId, annotated, updated_at AS changedAt FROM kept_games WHERE user_id = ?
         ORDER BY updated_at DESC, id DESC LIMIT ? OFFSET ?`,
      )
      .all(userId, limit, offset)
      .map(({ annotated, ...row }) => ({ ...row, game: JSON.parse(annotated) as AnnotatedGame }));
  }

  count(userId: number): number {
    return (
      this.#database
        .prepare<[number], number>('SELECT count(*) FROM kept_games WHERE user_id = ?')
        .pluck()
        .get(userId) ?? 0
    );
  }

  remove(userId: number, keptId: number): void {
    this.#database.prepare('DELETE FROM kept_games WHERE user_id = ? AND id = ?').run(userId, keptId);
  }
}

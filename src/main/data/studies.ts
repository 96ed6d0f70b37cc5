import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { idSchema } from '../../features/schemas.ts';
import { annotatedGameSchema } from '../../features/studies/annotated-game.ts';

export const storedStudySchema = z.strictObject({
  /** Random, so it is the same on every computer. */
  id: idSchema,
  userId: idSchema,
  /** The finished game that it is the study of, if any. */
  savedId: idSchema.nullable(),
  game: annotatedGameSchema,
  /** In milliseconds since 1970. */
  updatedAt: z.int(),
});

export type StoredStudy = Readonly<z.infer<typeof storedStudySchema>>;

// Format 2 has no column for `savedId`, so that lies in the game's JSON.
const SELECT = `SELECT json_object('id', id, 'userId', user_id, 'savedId', annotated ->> 'savedId',
  'game', json_remove(annotated, '$.savedId'), 'updatedAt', updated_at) FROM kept_games`;

export class Studies {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get(id: number): StoredStudy | null {
    return this.#select('WHERE id = ?', id)[0] ?? null;
  }

  /** The one changed last comes first. */
  ofUser(userId: number): StoredStudy[] {
    return this.#select('WHERE user_id = ? ORDER BY updated_at DESC', userId);
  }

  put(study: StoredStudy): void {
    const { id, userId, savedId, game, updatedAt } = storedStudySchema.parse(study);
    this.#database
      .prepare('REPLACE INTO kept_games (id, user_id, annotated, review_edition, updated_at) VALUES (?, ?, ?, 0, ?)')
      .run(id, userId, JSON.stringify({ ...game, savedId }), updatedAt);
  }

  remove(id: number): void {
    this.#database.prepare('DELETE FROM kept_games WHERE id = ?').run(id);
  }

  #select(condition: string, id: number): StoredStudy[] {
    const documents = this.#database.prepare<[number], string>(`${SELECT} ${condition}`).pluck().all(id);
    return documents.map((document) => JSON.parse(document) as StoredStudy);
  }
}

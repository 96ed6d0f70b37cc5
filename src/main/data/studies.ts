import type { Database } from 'better-sqlite3';
import type { AnnotatedGame } from '../../features/studies/annotated-game.ts';

export interface StoredStudy {
  /** Random, so it is the same on every computer. */
  readonly id: string;
  readonly userId: number;
  /** The finished game that it is the study of, if any. */
  readonly savedId: number | null;
  readonly game: AnnotatedGame;
  /** In milliseconds since 1970. */
  readonly updatedAt: number;
}

type Row = Omit<StoredStudy, 'game'> & { readonly game: string };

// Format 2 has no columns for the two ids, so they lie in the game's JSON. A row without one goes by its number.
const ID = `coalesce(annotated ->> 'id', CAST(kept_games.id AS TEXT))`;
const SELECT = `SELECT ${ID} AS id, user_id AS userId, annotated ->> 'savedId' AS savedId,
  json_remove(annotated, '$.id', '$.savedId') AS game, updated_at AS updatedAt FROM kept_games`;

const studyOf = (row: Row): StoredStudy => ({ ...row, game: JSON.parse(row.game) as AnnotatedGame });

export class Studies {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get(id: string): StoredStudy | null {
    const row = this.#database.prepare<[string], Row>(`${SELECT} WHERE ${ID} = ?`).get(id);
    return row ? studyOf(row) : null;
  }

  /** The one changed last comes first. */
  ofUser(userId: number): StoredStudy[] {
    return this.#database
      .prepare<[number], Row>(`${SELECT} WHERE user_id = ? ORDER BY updated_at DESC, kept_games.id DESC`)
      .all(userId)
      .map(studyOf);
  }

  put({ id, userId, savedId, game, updatedAt }: StoredStudy): void {
    this.#database
      .prepare(
        `REPLACE INTO kept_games (id, user_id, annotated, review_edition, updated_at)
         VALUES ((SELECT id FROM kept_games WHERE ${ID} = ?), ?, ?, 0, ?)`,
      )
      .run(id, userId, JSON.stringify({ ...game, id, savedId }), updatedAt);
  }

  remove(id: string): void {
    this.#database.prepare(`DELETE FROM kept_games WHERE ${ID} = ?`).run(id);
  }
}

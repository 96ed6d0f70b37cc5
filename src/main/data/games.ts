import type { Database } from 'better-sqlite3';
import type { GameRecord } from '../../features/play/record.ts';
import { type RecordColumns, toColumns, toRecord } from './game-rows.ts';

export interface SavedGame {
  readonly savedId: number;
  readonly record: GameRecord;
}

type GameRow = RecordColumns & { id: number };

export class Games {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** `ownerId` is the user who started the game. */
  add(ownerId: number, record: GameRecord): number {
    const now = Date.now();
    const row = { ...toColumns(record), owner_id: ownerId, started_at: now, updated_at: now };
    const names = Object.keys(row);
    const { lastInsertRowid } = this.#database
      .prepare(`INSERT INTO games (${names.join()}) VALUES (${names.map((name) => `:${name}`).join()})`)
      .run(row);
    return Number(lastInsertRowid);
  }

  find(savedId: number): GameRecord | null {
    const row = this.#database.prepare<[number], GameRow>('SELECT * FROM games WHERE id = ?').get(savedId);
    return row ? toRecord(row) : null;
  }

  /** The household's last games, the latest first. */
  latest(count: number): GameRecord[] {
    const query =
      'SELECT * FROM games WHERE id IN (SELECT id FROM games ORDER BY updated_at DESC LIMIT ?) ORDER BY updated_at DESC';
    return this.#database.prepare<[number], GameRow>(query).all(count).map(toRecord);
  }

  /** A finished game never changes, so that no result can be counted twice. */
  update(savedId: number, record: GameRecord): void {
    const { changes } = this.#database
      .prepare(
        `UPDATE games SET moves = :moves, start_ply = :start_ply, spent_ms_0 = :spent_ms_0, spent_ms_1 = :spent_ms_1,
           unranked = :unranked, handicap = :handicap, ending = :ending, winner = :winner,
           updated_at = :now
         WHERE id = :savedId AND ending IS NULL`,
      )
      .run({ ...toColumns(record), savedId, now: Date.now() });
    if (changes === 0) throw new Error(`Game ${savedId} is not an unfinished game.`);
  }

  removeUnfinished(savedId: number): void {
    this.#database.prepare('DELETE FROM games WHERE id = ? AND ending IS NULL').run(savedId);
  }

  /**
   * The unfinished games that a user sits in or watches, the most recently played first. One whose other player has
   * deleted themselves is set aside, until they come back or are purged. An evening's game is the evening's to offer.
   */
  waitingFor(userId: number): SavedGame[] {
    return this.#database
      .prepare<[number], GameRow>(
        `SELECT * FROM games INDEXED BY unfinished_games WHERE ending IS NULL AND ? IN (owner_id, user_0, user_1)
         AND occasion <> 'evening'
         AND NOT EXISTS (SELECT 1 FROM users WHERE users.id IN (user_0, user_1) AND deleted_at IS NOT NULL)
         ORDER BY updated_at DESC`,
      )
      .all(userId)
      .map((row) => ({ savedId: row.id, record: toRecord(row) }));
  }
}

import type { Database } from 'better-sqlite3';
import { nameKey } from '../../features/accounts/names.ts';
import type { GameId } from '../../games/registry.ts';
import type { EarlierRecord } from '../../features/transfer/calls.ts';

interface Imported {
  readonly userId: number;
  readonly ms: number | null;
}

/** Best times from an older program. They are shown, and never ranked. */
export class EarlierRecords {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Goes by the name in the file, so a user who has been renamed since is still found. */
  find(gameId: GameId, name: string): Imported | null {
    const query = 'SELECT user_id AS userId, ms FROM earlier_records WHERE game = ? AND name_key = ?';
    return this.#database.prepare<[GameId, string], Imported>(query).get(gameId, nameKey(name)) ?? null;
  }

  put(gameId: GameId, name: string, { userId, ms }: Imported): void {
    this.#database
      .prepare('INSERT OR REPLACE INTO earlier_records (game, name_key, user_id, ms) VALUES (?, ?, ?, ?)')
      .run(gameId, nameKey(name), userId, ms);
  }

  list(gameId: GameId): EarlierRecord[] {
    return this.#database
      .prepare<[GameId], EarlierRecord>(
        `SELECT name, min(ms) AS ms FROM earlier_records JOIN active_users ON active_users.id = user_id
         WHERE game = ? AND ms IS NOT NULL GROUP BY user_id ORDER BY min(ms), name`,
      )
      .all(gameId);
  }
}

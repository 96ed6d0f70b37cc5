import type { Database } from 'better-sqlite3';
import type { GameRecord } from '../../features/play/record.ts';
import { games } from '../../games/registry.ts';

/** The pars that have been found, each for one of a day's two possible deals. */
export class DailyPars {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find({ gameId, day, setup }: GameRecord): number | null {
    const query = 'SELECT margin FROM daily_pars WHERE game = ? AND day = ? AND is_unscreened = ?';
    return (
      this.#database
        .prepare<unknown[], number>(query)
        .pluck()
        .get(gameId, day, Number(!games[gameId].ranking.fairDeals?.includes(setup))) ?? null
    );
  }

  put({ gameId, day, setup }: GameRecord, margin: number): void {
    this.#database
      .prepare('INSERT OR REPLACE INTO daily_pars (game, day, is_unscreened, margin) VALUES (?, ?, ?, ?)')
      .run(gameId, day, Number(!games[gameId].ranking.fairDeals?.includes(setup)), margin);
  }
}

import type { Database } from 'better-sqlite3';
import type { DailyId } from '../../features/daily/daily.ts';

/** The pars that have been found, each for one of a day's two possible deals. */
export class DailyPars {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find({ gameId, day }: DailyId, isUnscreened: boolean): number | null {
    const query = 'SELECT margin FROM daily_pars WHERE game = ? AND day = ? AND is_unscreened = ?';
    return this.#database.prepare<unknown[], number>(query).pluck().get(gameId, day, Number(isUnscreened)) ?? null;
  }

  put({ gameId, day }: DailyId, isUnscreened: boolean, margin: number): void {
    this.#database
      .prepare('INSERT OR REPLACE INTO daily_pars (game, day, is_unscreened, margin) VALUES (?, ?, ?, ?)')
      .run(gameId, day, Number(isUnscreened), margin);
  }
}

import type { Database } from 'better-sqlite3';
import { type StoredEvening, withoutUser } from '../../features/evenings/stored-evening.ts';

export class Evenings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get(id: number): StoredEvening | null {
    return this.#select('WHERE id = ?', id).at(0) ?? null;
  }

  /** In no order. */
  all(): StoredEvening[] {
    return this.#select('');
  }

  put(evening: StoredEvening): void {
    this.#database.prepare('INSERT OR REPLACE INTO evenings VALUES (?, ?)').run(evening.id, JSON.stringify(evening));
  }

  /** For a user who has been erased. An evening and its games stay for as long as one of its users does. */
  forget(userId: number): void {
    for (const evening of this.all()) {
      const kept = withoutUser(evening, userId);
      if (kept) this.put(kept);
      else this.#database.prepare('DELETE FROM evenings WHERE id = ?').run(evening.id);
    }
    this.#database.exec(`DELETE FROM games WHERE occasion = 'evening' AND coalesce(user_0, user_1) IS NULL
      AND id NOT IN (SELECT atom FROM evenings, json_tree(document) WHERE key = 'savedId')`);
  }

  #select(condition: string, ...values: number[]): StoredEvening[] {
    const query = this.#database.prepare<number[], string>(`SELECT document FROM evenings ${condition}`).pluck();
    return query.all(...values).map((document) => JSON.parse(document) as StoredEvening);
  }
}

/** When each user last gave their password for an evening on this computer, in milliseconds since 1970. */
export class Admissions {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** 0 if they never have. */
  get(userId: number): number {
    const query = 'SELECT admitted_at FROM admissions WHERE user_id = ?';
    return this.#database.prepare<[number], number>(query).pluck().get(userId) ?? 0;
  }

  put(userId: number, admittedAt: number): void {
    this.#database.prepare('INSERT OR REPLACE INTO admissions VALUES (?, ?)').run(userId, admittedAt);
  }
}

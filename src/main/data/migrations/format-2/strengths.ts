import type { Database } from 'better-sqlite3';

/** The set-ups that users' settings remember name a computer by its strength, where they named a level. */
export function migrateStrengths(database: Database): void {
  const users = database.prepare<[], { id: number; settings: string }>('SELECT id, settings FROM users').all();
  const update = database.prepare('UPDATE users SET settings = ? WHERE id = ?');
  for (const { id, settings } of users) {
    update.run(settings.replaceAll(/"level":"[a-z]+"/g, '"strength":{$&}'), id);
  }
}

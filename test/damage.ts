import Sqlite from 'better-sqlite3';
import { readFileSync, writeFileSync } from 'node:fs';

/** Overwrites the first page of a table in a closed database, as a failing disk might. */
export function damageTable(file, table) {
  const database = new Sqlite(file);
  const pageBytes = database.pragma('page_size', { simple: true });
  const page = database.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table);
  database.close();
  writeFileSync(file, readFileSync(file).fill(0xab, (page - 1) * pageBytes, page * pageBytes));
}

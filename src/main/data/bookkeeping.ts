// What tells a database from its own backups: how far it has come, and along which line.
import type { Database } from 'better-sqlite3';
import { tablesOf } from './schema.ts';

/** Has this connection count each change in that change's own transaction, so that the two are lost or kept together. */
export function countChanges(database: Database): void {
  for (const table of tablesOf(database).filter((name) => name !== 'bookkeeping')) {
    for (const event of ['INSERT', 'UPDATE', 'DELETE']) {
      database.exec(
        `CREATE TEMP TRIGGER "count ${event} ${table}" AFTER ${event} ON main."${table}"
         BEGIN UPDATE bookkeeping SET changes = changes + 1; END`,
      );
    }
  }
}

/** A number that only ever grows, even in a restore. Format 1 has only the ids that it has given out. */
export function progressOf(database: Database): number {
  const total = (query: string): number => Number(database.prepare(query).pluck().get());
  const changes = tablesOf(database).includes('bookkeeping') ? total('SELECT total(changes) FROM bookkeeping') : 0;
  return changes + total('SELECT total(seq) FROM sqlite_sequence');
}

/** In two databases of one lineage, the same key stands for the same thing. */
export const lineageOf = (database: Database): unknown =>
  database.prepare('SELECT lineage FROM bookkeeping').pluck().get();

export function startLineage(database: Database): void {
  database.exec('UPDATE bookkeeping SET lineage = hex(randomblob(16))');
}

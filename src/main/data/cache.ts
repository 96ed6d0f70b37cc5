import Sqlite from 'better-sqlite3';
import { hash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';

const keyOf = (subject: readonly unknown[]): string => hash('sha256', JSON.stringify(subject), 'base64');

/** What is costly to work out, by what it was worked out from. Its file can be lost or spoilt at any moment. */
export class Cache {
  readonly #file: string;
  #database: Database | null = null;

  constructor(file: string) {
    this.#file = file;
  }

  get<Value>(subject: readonly unknown[]): Value | null {
    const row = this.#attempt((database) =>
      database
        .prepare<[string], { value: string; checksum: number }>('SELECT value, checksum FROM cache WHERE key = ?')
        .get(keyOf(subject)),
    );
    return typeof row?.value === 'string' && crc32(row.value) === row.checksum
      ? (JSON.parse(row.value) as Value)
      : null;
  }

  put(subject: readonly unknown[], value: unknown): void {
    const json = JSON.stringify(value);
    this.#attempt((database) =>
      database.prepare('REPLACE INTO cache VALUES (?, ?, ?)').run(keyOf(subject), crc32(json), json),
    );
  }

  clear(): void {
    this.close();
    try {
      rmSync(this.#file, { force: true });
    } catch {
      // On a disk that takes no changes, everything is worked out afresh.
    }
  }

  close(): void {
    this.#database?.close();
    this.#database = null;
  }

  #attempt<Value>(work: (database: Database) => Value): Value | null {
    try {
      if (!this.#database) {
        this.#database = new Sqlite(this.#file, { timeout: 0 });
        this.#database.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;
          CREATE TABLE IF NOT EXISTS cache (key TEXT PRIMARY KEY, checksum INTEGER, value TEXT)`);
      }
      return work(this.#database);
    } catch {
      this.clear();
      return null;
    }
  }
}

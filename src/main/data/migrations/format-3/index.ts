// Format 3 keeps only facts, each as JSON with checksums. Results, ratings, leaderboards and reviews are worked out again.
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { idFrom } from '../../table.ts';
import { markOf } from '../../versions.ts';
import { eveningsOf } from './evenings.ts';
import { gameIdOf, gamesOf } from './games.ts';
import { type Document, type NewIds, parsed, rowsOf } from './old-rows.ts';
import { accountsOf, passwordsOf, userIdOf, usersOf } from './users.ts';

const NEW_TABLES = 'accounts users games evenings studies cards times passwords erased imported computer'.split(' ');
const BULKY: Record<string, readonly string[] | undefined> = {
  games: ['choices', 'setup', 'moves', 'history'],
  studies: ['game', 'history'],
};

interface StudyRow {
  id: number;
  user_id: number;
  annotated: string;
  updated_at: number;
}

interface CardRow {
  user_id: number;
  game: string;
  deck: string;
  puzzle_id: string;
  saved_id: number | null;
  ply: number | null;
  solved_in_a_row: number;
  due_at: number;
}

function newIdsIn(database: Database): NewIds {
  const oldUsers = rowsOf<{ id: number; uid: string }>(database, 'SELECT id, uid FROM users');
  const oldGames = rowsOf<Parameters<typeof gameIdOf>[0]>(database, 'SELECT id, game, started_at FROM games');
  const users = new Map<number | null, number>(oldUsers.map((row) => [row.id, userIdOf(row)]));
  const games = new Map<number | null, number>(oldGames.map((row) => [row.id, gameIdOf(row)]));
  return { user: (old) => users.get(old) ?? null, game: (old) => games.get(old) ?? null };
}

const studiesOf = (database: Database, ids: NewIds): Document[] =>
  rowsOf<StudyRow>(database, 'SELECT id, user_id, annotated, updated_at FROM kept_games').map((row) => ({
    id: idFrom('study', ids.user(row.user_id), row.id),
    userId: ids.user(row.user_id),
    savedId: null,
    game: parsed(row.annotated),
    updatedAt: row.updated_at,
    history: markOf(row.annotated),
  }));

const cardsOf = (database: Database, ids: NewIds): Document[] =>
  rowsOf<CardRow>(database, 'SELECT * FROM puzzle_cards').map((row) => ({
    id: idFrom('card', ids.user(row.user_id), row.game, row.deck, row.puzzle_id),
    userId: ids.user(row.user_id),
    gameId: row.game,
    deck: row.deck,
    puzzleId: row.puzzle_id,
    savedId: ids.game(row.saved_id),
    ply: row.ply,
    solvedInARow: row.solved_in_a_row,
    dueAt: row.due_at,
    changedAt: 0,
  }));

const timesOf = (database: Database, ids: NewIds): Document[] =>
  rowsOf<{ game: string; name_key: string; user_id: number; ms: number | null }>(
    database,
    'SELECT * FROM earlier_records',
  ).map((row) => ({
    id: idFrom('time', row.game, row.name_key),
    userId: ids.user(row.user_id),
    gameId: row.game,
    ms: row.ms,
  }));

function fill(database: Database, table: string, documents: Iterable<Document>): void {
  const insert = database.prepare(`REPLACE INTO new_${table} VALUES (?, ?, ?, ?, ?)`);
  for (const document of documents) {
    const [head, body] = [false, true].map((isBulky) => {
      const fields = Object.entries(document).filter(([key]) => (BULKY[table] ?? []).includes(key) === isBulky);
      return JSON.stringify(Object.fromEntries(fields));
    });
    insert.run(document.id, crc32(head), crc32(body), head, body);
  }
}

function migrateToFacts(database: Database): void {
  const oldTables = database
    .prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`)
    .pluck()
    .all();
  // Ids are random, so they are not the rowid: new rows go at the end, and leave the pages full.
  for (const table of NEW_TABLES) {
    database.exec(`CREATE TABLE new_${table} (
      id INTEGER NOT NULL UNIQUE, head_checksum INTEGER, body_checksum INTEGER, head TEXT, body TEXT)`);
  }
  const ids = newIdsIn(database);
  const sources = {
    users: usersOf,
    accounts: accountsOf,
    passwords: passwordsOf,
    games: gamesOf,
    evenings: eveningsOf,
  };
  for (const [table, read] of Object.entries({ ...sources, studies: studiesOf, cards: cardsOf, times: timesOf }))
    fill(database, table, read(database, ids));
  database.exec('DROP VIEW active_users');
  for (const table of oldTables) database.exec(`DROP TABLE "${table}"`);
  for (const table of NEW_TABLES) database.exec(`ALTER TABLE new_${table} RENAME TO ${table}`);
}

export const FORMAT_3 = [migrateToFacts];

import type { Database } from 'better-sqlite3';

/** "PRLR", in the file's header. It tells Parlour's databases from any other. */
export const APPLICATION_ID = 0x50524c52;

/**
 * Each entry takes the database from one format version to the next; `user_version` counts those applied.
 * An entry that has been released is never edited: a change is a new entry.
 */
export const MIGRATIONS: readonly string[] = [
  `
  PRAGMA application_id = ${APPLICATION_ID};

  CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    avatar TEXT NOT NULL,
    password_hash TEXT,
    recovery_hash TEXT,
    wrong_tries INTEGER NOT NULL DEFAULT 0,
    last_wrong_at INTEGER NOT NULL DEFAULT 0,
    settings TEXT NOT NULL DEFAULT '{}',
    created_at INTEGER NOT NULL,
    deleted_at INTEGER
  ) STRICT;

  -- A deleted user is kept for a while, so that they can come back. Whatever shows users reads this view.
  CREATE VIEW active_users AS SELECT * FROM users WHERE deleted_at IS NULL;

  -- A seat has a user, a level, or neither for a guest.
  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner_id INTEGER REFERENCES users ON DELETE SET NULL,
    game TEXT NOT NULL,
    choices TEXT NOT NULL,
    setup TEXT NOT NULL,
    user_0 INTEGER REFERENCES users ON DELETE SET NULL,
    user_1 INTEGER REFERENCES users ON DELETE SET NULL,
    level_0 TEXT,
    level_1 TEXT,
    moves TEXT NOT NULL,
    spent_ms_0 INTEGER NOT NULL,
    spent_ms_1 INTEGER NOT NULL,
    master_ms INTEGER NOT NULL,
    unranked TEXT,
    ending TEXT CHECK (ending IN ('played-out', 'resigned', 'abandoned')),
    winner INTEGER CHECK (winner IN (0, 1)),
    started_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
  ) STRICT;

  -- Watching two computers has a place of its own, so that it never costs a player their game.
  CREATE UNIQUE INDEX one_unfinished_game
    ON games (owner_id, game, level_0 IS NOT NULL AND level_1 IS NOT NULL) WHERE ending IS NULL;

  CREATE TABLE reviews (
    saved_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    moves TEXT NOT NULL
  ) STRICT;

  -- Best times from an older program, under the name that they had there. With no win yet, ms is null.
  CREATE TABLE earlier_records (
    game TEXT NOT NULL,
    name_key TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    ms INTEGER,
    PRIMARY KEY (game, name_key)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE leaderboard_rows (
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    opponent TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    cost INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    margin INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    saved_id INTEGER NOT NULL REFERENCES games,
    achieved_at INTEGER NOT NULL,
    PRIMARY KEY (game, variant, opponent, user_id)
  ) STRICT, WITHOUT ROWID;
  `,
];

export const formatVersionOf = (database: Database): number =>
  Number(database.pragma('user_version', { simple: true }));

/** Brings a database up to date, wholly or not at all. */
export function migrate(database: Database, migrations = MIGRATIONS): void {
  const pending = migrations.slice(formatVersionOf(database));
  if (pending.length === 0) return;
  database.transaction(() => {
    for (const migration of pending) database.exec(migration);
    database.pragma(`user_version = ${migrations.length}`);
  })();
}

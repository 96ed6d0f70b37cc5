// Released, so it never changes.

/** "PRLR", in the file's header. It tells Parlour's databases from any other. */
export const APPLICATION_ID = 0x50524c52;

export const FORMAT_1 = `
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
    day TEXT,
    ending TEXT CHECK (ending IN ('played-out', 'resigned', 'abandoned')),
    winner INTEGER CHECK (winner IN (0, 1)),
    started_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
  ) STRICT;

  -- Watching two computers and the daily board have places of their own, so that neither costs a player their game.
  CREATE UNIQUE INDEX one_unfinished_game
    ON games (owner_id, game, level_0 IS NOT NULL AND level_1 IS NOT NULL, day IS NOT NULL) WHERE ending IS NULL;

  -- These hold all that a user's list of games is sorted and filtered by, so that paging reads no other rows.
  CREATE INDEX finished_in_seat_0 ON games (user_0, updated_at, id, game, winner, level_1)
    WHERE ending IS NOT NULL AND user_0 IS NOT NULL;
  CREATE INDEX finished_in_seat_1 ON games (user_1, updated_at, id, game, winner, level_0)
    WHERE ending IS NOT NULL AND user_1 IS NOT NULL;
  CREATE INDEX finished_watched ON games (owner_id, updated_at, id, game)
    WHERE ending IS NOT NULL AND user_0 IS NULL AND user_1 IS NULL;

  -- The accuracies follow from the moves. They are here so that a list of games need not read those.
  CREATE TABLE reviews (
    saved_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    accuracy_0 REAL,
    accuracy_1 REAL,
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

  CREATE TABLE results (
    saved_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    game TEXT NOT NULL,
    level TEXT,
    rival_id INTEGER REFERENCES users ON DELETE SET NULL,
    is_ranked INTEGER NOT NULL,
    outcome TEXT NOT NULL CHECK (outcome IN ('wins', 'draws', 'losses')),
    PRIMARY KEY (saved_id, user_id)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX results_by_opponent ON results (user_id, game, level, rival_id, is_ranked, outcome);

  -- A user's rating after their nth ranked game.
  CREATE TABLE ratings (
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    saved_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    deviation REAL NOT NULL,
    change INTEGER NOT NULL,
    peak INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    rated_at INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, number),
    UNIQUE (saved_id, user_id)
  ) STRICT, WITHOUT ROWID;

  -- A try with a margin is a row of its day's leaderboard.
  CREATE TABLE daily_tries (
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    saved_id INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
    is_played_out INTEGER NOT NULL DEFAULT 0,
    margin INTEGER,
    ms INTEGER,
    moves INTEGER,
    ended_at INTEGER,
    PRIMARY KEY (game, day, user_id)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX daily_tries_by_user ON daily_tries (user_id, game, is_played_out);

  -- When a user should next meet a puzzle. One of their own mistakes is the position after "ply" moves of a game.
  CREATE TABLE puzzle_cards (
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    game TEXT NOT NULL,
    deck TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    saved_id INTEGER REFERENCES games ON DELETE CASCADE,
    ply INTEGER,
    solved_in_a_row INTEGER NOT NULL DEFAULT 0,
    due_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, game, deck, puzzle_id)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX puzzle_cards_by_game ON puzzle_cards (saved_id);
  `;

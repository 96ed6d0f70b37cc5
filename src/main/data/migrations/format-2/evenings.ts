/** An evening keeps who came and which games were its own. Its results are those of the games. */
export const EVENINGS = `
  ALTER TABLE games ADD COLUMN guest_0 TEXT;
  ALTER TABLE games ADD COLUMN guest_1 TEXT;

  -- It runs until it has a champion, which is an entrant's number.
  CREATE TABLE evenings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    host_id INTEGER REFERENCES users ON DELETE SET NULL,
    format TEXT NOT NULL,
    best_of INTEGER NOT NULL,
    game_ids TEXT NOT NULL,
    champion INTEGER,
    started_at INTEGER NOT NULL
  ) STRICT;

  -- An entrant has a user, a computer's strength, or neither for a guest.
  CREATE TABLE evening_entrants (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER REFERENCES users ON DELETE SET NULL,
    guest TEXT,
    strength TEXT,
    has_left INTEGER NOT NULL DEFAULT 0,
    sits_out_after INTEGER,
    admitted_at INTEGER NOT NULL,
    PRIMARY KEY (evening_id, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE evening_games (
    saved_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    entrant_0 INTEGER NOT NULL,
    entrant_1 INTEGER NOT NULL,
    is_play_off INTEGER NOT NULL,
    FOREIGN KEY (evening_id, entrant_0) REFERENCES evening_entrants ON DELETE CASCADE,
    FOREIGN KEY (evening_id, entrant_1) REFERENCES evening_entrants ON DELETE CASCADE
  ) STRICT;

  CREATE INDEX evening_games_by_evening ON evening_games (evening_id);
`;

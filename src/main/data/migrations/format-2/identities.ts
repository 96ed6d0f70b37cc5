/** A user is the same in every copy of the database, and what a restore may not undo is kept apart. */
export const IDENTITIES = `
  -- It follows from the row, so that an export of format 1 and the database that it came from agree.
  ALTER TABLE users ADD COLUMN uid TEXT NOT NULL DEFAULT '';
  UPDATE users SET uid = id || '-' || created_at;

  -- Whether the user has no password because they removed it on this computer. Format 1 does not say, so they may have.
  ALTER TABLE users ADD COLUMN removed_password INTEGER NOT NULL DEFAULT 0;
  UPDATE users SET removed_password = password_hash IS NULL;

  -- The time that has surely passed since a user was deleted.
  ALTER TABLE users ADD COLUMN gone_ms INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE users ADD COLUMN doubted_ms INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE users ADD COLUMN counted_at INTEGER;

  -- Of users who have gone, in case a restore brings them back.
  CREATE TABLE kept_passwords (
    uid TEXT PRIMARY KEY,
    password_hash TEXT,
    recovery_hash TEXT,
    removed_password INTEGER NOT NULL,
    wrong_tries INTEGER NOT NULL,
    last_wrong_at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TRIGGER keep_password BEFORE DELETE ON users BEGIN
    INSERT OR REPLACE INTO kept_passwords
    VALUES (old.uid, old.password_hash, old.recovery_hash, old.removed_password, old.wrong_tries, old.last_wrong_at);
  END;

  -- Likewise. A try has ranked_moves while it is still running and ranked.
  CREATE TABLE kept_tries (
    uid TEXT NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    is_played_out INTEGER NOT NULL,
    ended_at INTEGER,
    is_unscreened INTEGER NOT NULL,
    ranked_moves TEXT,
    PRIMARY KEY (uid, game, day)
  ) STRICT, WITHOUT ROWID;

  -- One row. Copies of one database of format 1 get the same lineage, from their first user.
  CREATE TABLE bookkeeping (id INTEGER PRIMARY KEY, lineage TEXT NOT NULL, changes INTEGER NOT NULL) STRICT;
  INSERT INTO bookkeeping SELECT 1, coalesce(min(created_at), hex(randomblob(16))), 0 FROM users;
`;

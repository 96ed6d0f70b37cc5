/** Pars and achievements. Both can be worked out again, and are kept only because that takes time. */
export const REWARDS = `
  -- A day has two deals if a release without fair deals has dealt it too.
  CREATE TABLE daily_pars (
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    is_unscreened INTEGER NOT NULL,
    margin INTEGER NOT NULL,
    PRIMARY KEY (game, day, is_unscreened)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX played_out_dailies ON games (user_0, day) WHERE day IS NOT NULL AND ending = 'played-out';

  -- With the first game that earned it.
  CREATE TABLE achievements (
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    achievement TEXT NOT NULL,
    saved_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user_id, achievement)
  ) STRICT, WITHOUT ROWID;

  -- Whether the game has been looked through for this user's achievements.
  ALTER TABLE results ADD COLUMN is_examined INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX unexamined_results ON results (user_id, ended_at, saved_id) WHERE NOT is_examined;
`;

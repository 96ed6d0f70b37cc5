/** Help can forfeit a game, results are dated, and a row says what it measures and whether its deal was screened. */
export const STANDINGS = `
  -- The check on "ending" cannot be widened in place, so a forfeit is stored as a resignation with this mark.
  ALTER TABLE games ADD COLUMN is_forfeited INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE results ADD COLUMN ended_at INTEGER NOT NULL DEFAULT 0;
  UPDATE results SET ended_at = games.updated_at FROM games WHERE games.id = saved_id;
  CREATE INDEX ranked_results ON results (user_id, ended_at, saved_id, game, rival_id, outcome, is_ranked) WHERE is_ranked;
  CREATE INDEX ranked_outcomes ON results (user_id, rival_id, outcome, game, is_ranked) WHERE is_ranked;

  ALTER TABLE daily_tries ADD COLUMN is_unscreened INTEGER NOT NULL DEFAULT 0;
  UPDATE daily_tries SET is_unscreened = 1;

  -- A game's main measure is stored as ''.
  ALTER TABLE leaderboard_rows RENAME TO format_1_rows;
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
    measure TEXT NOT NULL,
    is_unscreened INTEGER NOT NULL,
    PRIMARY KEY (game, variant, opponent, measure, user_id)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO leaderboard_rows SELECT *, '', game = 'filler' FROM format_1_rows;
  DROP TABLE format_1_rows;

  -- The set-ups that settings remember would otherwise ask for deals that are no longer ranked.
  UPDATE users SET settings = replace(replace(settings, '"fair":false', '"fair":2'), '"fair":true', '"fair":2');
`;

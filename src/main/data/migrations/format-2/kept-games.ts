/** Games that a user brought in or studied. The review is of the main line. */
export const KEPT_GAMES = `
  CREATE TABLE kept_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    annotated TEXT NOT NULL,
    review TEXT,
    review_edition INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
  ) STRICT;

  CREATE INDEX kept_games_by_user ON kept_games (user_id, updated_at);
`;

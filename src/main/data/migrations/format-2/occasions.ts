/** A game says why it was played, and which of its moves were given. */
export const OCCASIONS = `
  ALTER TABLE games ADD COLUMN occasion TEXT NOT NULL DEFAULT 'casual';
  UPDATE games SET occasion = 'daily' WHERE day IS NOT NULL;
  UPDATE games SET occasion = 'watched' WHERE level_0 IS NOT NULL AND level_1 IS NOT NULL;

  -- Given moves were stored as taking no time, and made a game unranked.
  ALTER TABLE games ADD COLUMN start_ply INTEGER NOT NULL DEFAULT 0;
  UPDATE games
  SET start_ply = coalesce(
    (SELECT min(key) FROM json_each(moves) WHERE type = 'array' AND value ->> 1 <> 0),
    json_array_length(moves)
  )
  WHERE unranked IN ('chosen-position', 'guest', 'watched') AND json_valid(moves);

  -- Which game displaces which is no longer the schema's business.
  DROP INDEX one_unfinished_game;
  CREATE INDEX unfinished_games ON games (owner_id) WHERE ending IS NULL;
  CREATE INDEX ladder_games ON games (owner_id, game) WHERE occasion = 'ladder';
`;

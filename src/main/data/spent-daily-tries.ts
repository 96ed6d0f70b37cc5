/**
 * Run on a restore, before the rows of `staged` replace those of `main`. Otherwise an export from the morning would buy a
 * second try at a board that has been seen. A try that the file lacks stays spent, and keeps its place in a streak.
 * The tries of a user who is not in the file wait in kept_tries for a restore that brings them back.
 */
export const KEEP_SPENT_DAILY_TRIES = `
  INSERT OR REPLACE INTO main.kept_tries
  SELECT uid, try.game, try.day, is_played_out, ended_at, is_unscreened, iif(ending IS NULL AND unranked IS NULL, games.moves, NULL)
  FROM main.daily_tries AS try JOIN main.users ON users.id = user_id LEFT JOIN main.games ON games.id = saved_id;

  UPDATE staged.games AS restored SET unranked = coalesce(unranked, 'daily-repeat')
  WHERE ending IS NULL AND EXISTS (
    SELECT 1 FROM staged.daily_tries JOIN staged.users ON users.id = user_id JOIN main.kept_tries USING (uid, game, day)
    WHERE saved_id = restored.id AND ranked_moves IS NOT restored.moves
  );

  INSERT OR IGNORE INTO staged.daily_tries (game, day, user_id, is_played_out, ended_at, is_unscreened)
  SELECT game, day, id, is_played_out, ended_at, is_unscreened FROM main.kept_tries JOIN staged.users USING (uid);

  DELETE FROM main.kept_tries WHERE uid IN (SELECT uid FROM staged.users)`;

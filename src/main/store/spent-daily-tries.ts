const SAME_USERS = `
  SELECT present.id FROM main.users AS present
  JOIN staged.users AS restored ON restored.id = present.id AND restored.created_at = present.created_at`;

/** The restored tries that were still running, and that have been played on since. */
const OUTDATED_GAMES = `
  SELECT restored.saved_id FROM staged.daily_tries AS restored
  JOIN staged.games AS restored_game ON restored_game.id = restored.saved_id AND restored_game.ending IS NULL
  JOIN main.daily_tries AS present
    ON (present.game, present.day, present.user_id) = (restored.game, restored.day, restored.user_id)
  LEFT JOIN main.games AS present_game ON present_game.id = present.saved_id
  WHERE restored.user_id IN (${SAME_USERS})
    AND (present_game.moves, present_game.unranked, present_game.ending)
      IS NOT (restored_game.moves, restored_game.unranked, NULL)`;

/**
 * Run on a restore, before the rows of `staged` replace those of `main`. Otherwise an export from the morning would buy a
 * second try at a board that has been seen. A try that the file lacks stays spent, and keeps its place in a streak.
 */
export const KEEP_SPENT_DAILY_TRIES = `
  UPDATE staged.games SET unranked = coalesce(unranked, 'daily-repeat') WHERE id IN (${OUTDATED_GAMES});

  INSERT OR IGNORE INTO staged.daily_tries (game, day, user_id, is_played_out, ended_at, is_unscreened)
  SELECT game, day, user_id, is_played_out, ended_at, is_unscreened FROM main.daily_tries WHERE user_id IN (${SAME_USERS})`;

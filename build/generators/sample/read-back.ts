import { inOrderOfTime, type GameSummary } from '../../../src/features/history/stored-game.ts';
import { replayRecord } from '../../../src/features/play/record.ts';
import { GAME_IDS, type GameId } from '../../../src/games/registry.ts';
import { pastEvenings } from '../../../src/main/evenings/saved-evenings.ts';
import type { Store } from '../../../src/main/store.ts';

function gameOf(store: Store, { id, updatedAt }: GameSummary): object {
  const record = store.games.find(id);
  // The scores show whether the moves still replay as they were played.
  const { scores, winner } = record ? replayRecord(record).state : {};
  return { record, scores, winner, finishedAt: updatedAt };
}

const forEachGame = (read: (gameId: GameId) => object): object =>
  Object.fromEntries(GAME_IDS.map((gameId) => [gameId, read(gameId)]));

/** Everything in a database, as the app reads it. */
export function readBack(store: Store): object {
  const { facts, users, credentials, results, dailyTries, leaderboards, importedTimes, studies } = store;
  const played = facts.games.all().filter(({ isDropped }) => !isDropped);
  return {
    users: [...users.list(), ...users.listDeleted()].map(({ id, name, avatar, hasPassword }) => ({
      id,
      name,
      avatar,
      hasPassword,
      isDeleted: users.isDeleted(id),
      theme: users.settingsOf(id).theme,
      wrongTries: credentials.of(id).wrongTries,
      studies: [...studies.read(studies.ofUser(id))].map(({ game }) => game),
      ratings: forEachGame((gameId) => results.ratingOf(id, gameId)),
    })),
    games: played.sort(inOrderOfTime).map((game) => gameOf(store, game)),
    cards: facts.cards.all().sort((a, b) => a.id - b.id),
    champions: pastEvenings(store).map(({ evening, champion }) => evening.entrants[champion].player),
    leaderboards: forEachGame((gameId) =>
      leaderboards.boardsWithRows(gameId).map((board) => ({ board, rows: leaderboards.rowsOf(board) })),
    ),
    daily: forEachGame((gameId) => dailyTries.daysWithRows(gameId).map((day) => dailyTries.rowsOf({ gameId, day }))),
    earlierRecords: forEachGame((gameId) => importedTimes.list(gameId)),
  };
}

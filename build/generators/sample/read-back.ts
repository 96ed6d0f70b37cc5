import type { Database } from 'better-sqlite3';
import { replayRecord } from '../../../src/features/play/record.ts';
import { DECKS } from '../../../src/features/puzzles/puzzles.ts';
import { GAME_IDS, type GameId } from '../../../src/games/registry.ts';
import { type RecordColumns, toRecord } from '../../../src/main/data/game-rows.ts';
import type { SavedGame } from '../../../src/main/data/games.ts';
import { Store } from '../../../src/main/data/store.ts';

const ALL = 1000;

function gameOf(store: Store, saved: SavedGame): object {
  // The scores show whether the moves still replay as they were played.
  const { scores, winner } = replayRecord(saved.record).state;
  return { ...saved, scores, winner, review: store.reviews.find(saved.savedId) };
}

/** Before a first ranked game nothing is stored, and the rating shown follows the levels' measured strength. */
function storedFormOf(store: Store, userId: number, gameId: GameId): object | null {
  const form = store.ratings.formOf(userId, gameId);
  return form.number > 0 ? form : null;
}

const progressOf = (store: Store, userId: number, gameId: GameId): object => ({
  results: store.results.countsOf(userId, gameId),
  form: storedFormOf(store, userId, gameId),
  ratings: store.ratings.historyOf(userId, gameId, ALL),
  puzzles: DECKS.map((deck) => store.puzzleCards.inDeck({ userId, gameId, deck })),
  daily: store.dailyTries.daysPlayedOut(gameId, userId).map((day) => store.dailyTries.rowsOf({ gameId, day })),
});

const forEachGame = (read: (gameId: GameId) => object): object =>
  Object.fromEntries(GAME_IDS.map((gameId) => [gameId, read(gameId)]));

/** Also those that no screen offers them, such as an evening's. */
const unfinishedOf = (database: Database, ownerId: number): SavedGame[] =>
  database
    .prepare<[number], RecordColumns & { id: number }>(
      'SELECT * FROM games WHERE owner_id = ? AND ending IS NULL ORDER BY updated_at DESC',
    )
    .all(ownerId)
    .map((row) => ({ savedId: row.id, record: toRecord(row) }));

/** Everything in a database, as the app reads it. */
export function readBack(database: Database): object {
  const store = new Store(database);
  const { users, deletedUsers, credentials, history, leaderboards, earlierRecords, studies } = store;
  const everybody = [
    ...users.list(),
    ...deletedUsers.list().map(({ daysLeft, ...user }) => ({ ...user, isDeleted: true })),
  ];
  return {
    users: everybody.map((user) => ({
      ...user,
      theme: users.settingsOf(user.id).theme,
      wrongTries: credentials.wrongTriesOf(user.id),
      games: [...history.page(user.id, {}, 0, ALL), ...unfinishedOf(database, user.id)].map((saved) =>
        gameOf(store, saved),
      ),
      studies: studies.ofUser(user.id).map(({ game }) => game),
      progress: forEachGame((gameId) => progressOf(store, user.id, gameId)),
    })),
    leaderboards: forEachGame((gameId) =>
      leaderboards.boardsWithRows(gameId).map((board) => ({ board, rows: leaderboards.top(board, ALL) })),
    ),
    earlierRecords: forEachGame((gameId) => earlierRecords.list(gameId)),
  };
}

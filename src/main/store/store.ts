import type { Database } from 'better-sqlite3';
import type { Review } from '../../core/coach/review.ts';
import { entryEarnedBy } from '../../core/leaderboards.ts';
import { abandon, type GameRecord, shareAPlace } from '../../core/match/record.ts';
import { Credentials } from './credentials.ts';
import { DailyTries } from './daily-tries.ts';
import { DeletedUsers } from './deleted-users.ts';
import { EarlierRecords } from './earlier-records.ts';
import { Games, type SavedGame } from './games.ts';
import { History } from './history.ts';
import { Leaderboards } from './leaderboards.ts';
import { PuzzleCards } from './puzzle-cards.ts';
import { Ratings } from './ratings.ts';
import { Results } from './results.ts';
import { Reviews } from './reviews.ts';
import { Users } from './users.ts';

/** Everything that is kept. What must change together changes here, in one transaction. */
export class Store {
  readonly users: Users;
  readonly credentials: Credentials;
  readonly deletedUsers: DeletedUsers;
  readonly earlierRecords: EarlierRecords;
  readonly games: Games;
  readonly history: History;
  readonly leaderboards: Leaderboards;
  readonly reviews: Reviews;
  readonly results: Results;
  readonly ratings: Ratings;
  readonly dailyTries: DailyTries;
  readonly puzzleCards: PuzzleCards;
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
    this.users = new Users(database);
    this.credentials = new Credentials(database);
    this.deletedUsers = new DeletedUsers(database);
    this.earlierRecords = new EarlierRecords(database);
    this.games = new Games(database);
    this.history = new History(database);
    this.leaderboards = new Leaderboards(database);
    this.reviews = new Reviews(database);
    this.results = new Results(database);
    this.ratings = new Ratings(database);
    this.dailyTries = new DailyTries(database);
    this.puzzleCards = new PuzzleCards(database);
  }

  /** Stores a game for the first time. The owner's unfinished game of the same kind is abandoned for it. */
  addGame(ownerId: number, record: GameRecord): number {
    return this.#database.transaction(() => {
      const displaced = this.games.unfinishedOf(ownerId).find((saved) => shareAPlace(saved.record, record));
      if (displaced) {
        const lost = abandon(displaced.record, ownerId);
        if (lost) this.updateGame(displaced.savedId, lost);
        else this.games.removeUnfinished(displaced.savedId);
      }
      const savedId = this.games.add(ownerId, record);
      const { gameId, day, unranked } = record;
      if (day && !unranked) this.dailyTries.begin({ gameId, day }, ownerId, savedId);
      if (record.ending) this.#countResult(savedId, record);
      return savedId;
    })();
  }

  updateGame(savedId: number, record: GameRecord): void {
    this.#database.transaction(() => {
      this.games.update(savedId, record);
      if (record.ending) this.#countResult(savedId, record);
    })();
  }

  /** Keeps the whole review of a finished game, with all that follows from it. */
  saveReview(saved: SavedGame, review: Review): void {
    this.#database.transaction(() => {
      if (this.reviews.add(saved.savedId, review)) this.puzzleCards.addMistakes(saved, review);
    })();
  }

  atomically(change: () => void): void {
    this.#database.transaction(change)();
  }

  close(): void {
    this.#database.close();
  }

  #countResult(savedId: number, record: GameRecord): void {
    const entry = entryEarnedBy(record);
    if (entry) this.leaderboards.submit(entry, savedId);
    if (record.day) this.dailyTries.finish(savedId, record);
    this.results.add(savedId, record);
    this.ratings.add(savedId, record);
  }
}

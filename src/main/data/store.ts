import type { Database } from 'better-sqlite3';
import type { Review } from '../../features/coach/review.ts';
import { Achievements } from './achievements.ts';
import { Credentials } from './credentials.ts';
import { DailyPars } from './daily-pars.ts';
import { DailyTries } from './daily-tries.ts';
import { DeletedUsers } from './deleted-users.ts';
import { EarlierRecords } from './earlier-records.ts';
import { Admissions, Evenings } from './evenings.ts';
import { Games, type SavedGame } from './games.ts';
import { History } from './history.ts';
import { Studies } from './studies.ts';
import { Leaderboards } from './leaderboards.ts';
import { PuzzleCards } from './puzzle-cards.ts';
import { Ratings } from './ratings.ts';
import { Results } from './results.ts';
import { Reviews } from './reviews.ts';
import { Standings } from './standings.ts';
import { Users } from './users.ts';

/** Everything that is kept. It stores what it is told to, and decides nothing. */
export class Store {
  readonly users: Users;
  readonly credentials: Credentials;
  readonly deletedUsers: DeletedUsers;
  readonly earlierRecords: EarlierRecords;
  readonly evenings: Evenings;
  readonly admissions: Admissions;
  readonly games: Games;
  readonly history: History;
  readonly studies: Studies;
  readonly leaderboards: Leaderboards;
  readonly reviews: Reviews;
  readonly results: Results;
  readonly ratings: Ratings;
  readonly standings: Standings;
  readonly dailyTries: DailyTries;
  readonly dailyPars: DailyPars;
  readonly achievements: Achievements;
  readonly puzzleCards: PuzzleCards;
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
    this.users = new Users(database);
    this.credentials = new Credentials(database);
    this.deletedUsers = new DeletedUsers(database);
    this.earlierRecords = new EarlierRecords(database);
    this.evenings = new Evenings(database);
    this.admissions = new Admissions(database);
    this.games = new Games(database);
    this.history = new History(database);
    this.studies = new Studies(database);
    this.leaderboards = new Leaderboards(database);
    this.reviews = new Reviews(database);
    this.results = new Results(database);
    this.ratings = new Ratings(database);
    this.standings = new Standings(database);
    this.dailyTries = new DailyTries(database);
    this.dailyPars = new DailyPars(database);
    this.achievements = new Achievements(database);
    this.puzzleCards = new PuzzleCards(database);
  }

  /** Keeps the whole review of a finished game, with all that follows from it. */
  saveReview(saved: SavedGame, review: Review): void {
    this.#database.transaction(() => {
      if (this.reviews.put(saved.savedId, saved.record.gameId, review)) this.puzzleCards.setMistakes(saved, review);
    })();
  }

  /** All of `change` is stored, or none of it. */
  atomically<Value>(change: () => Value): Value {
    return this.#database.transaction(change)();
  }

  close(): void {
    this.#database.close();
  }
}

import { Credentials } from './accounts/credentials.ts';
import { Users } from './accounts/users.ts';
import { Reviews } from './coach/reviews.ts';
import { DailyTries } from './daily/tries.ts';
import type { Cache } from './data/cache.ts';
import type { DataFolder } from './data/data-folder.ts';
import { eraseUser } from './data/erasing.ts';
import type { Facts } from './data/facts.ts';
import { Games } from './history/games.ts';
import { Leaderboards } from './leaders/leaderboards.ts';
import { Results } from './profile/results.ts';
import { PuzzleCards } from './puzzles/cards.ts';
import { Studies } from './studies/studies.ts';
import { ImportedTimes } from './transfer/imported-times.ts';

/** Each feature's way to the facts, and to what follows from them. */
export class Store {
  readonly credentials: Credentials;
  readonly users: Users;
  readonly games: Games;
  readonly dailyTries: DailyTries;
  readonly results: Results;
  readonly leaderboards: Leaderboards;
  readonly studies: Studies;
  readonly reviews: Reviews;
  readonly puzzleCards: PuzzleCards;
  readonly importedTimes: ImportedTimes;
  readonly facts: Facts;
  readonly cache: Cache;

  constructor({ facts, cache }: Pick<DataFolder, 'facts' | 'cache'>, wallClock: () => number) {
    this.facts = facts;
    this.cache = cache;
    this.credentials = new Credentials(facts, wallClock);
    this.users = new Users(facts, this.credentials, wallClock);
    this.games = new Games(facts, this.users, wallClock);
    this.dailyTries = new DailyTries(facts, this.users);
    this.results = new Results(facts, this.games, this.dailyTries);
    this.leaderboards = new Leaderboards(facts, this.results, this.users);
    this.studies = new Studies(facts);
    this.reviews = new Reviews(cache);
    this.puzzleCards = new PuzzleCards(facts, wallClock);
    this.importedTimes = new ImportedTimes(facts, this.users);
  }

  /** All of `change` is stored, or none of it. */
  atomically<Value>(change: () => Value): Value {
    return this.facts.atomically(change);
  }

  erase(userId: number): void {
    this.atomically(() => {
      this.results.settleGamesOf(userId);
      eraseUser(this.facts, userId);
    });
    this.cache.clear();
  }
}

import { afterAbandoning, displaces, type Earnings, earningsOf, spendsDailyTry } from '../../core/match/policy.ts';
import type { GameRecord, Player } from '../../core/match/record.ts';
import { firstRating, formAfter, type Rating, ratingOfLevel } from '../../core/progress/rating.ts';
import { resultsOf } from '../../core/progress/results.ts';
import type { GameId } from '../../games/registry.ts';
import type { Store } from '../store/store.ts';

/** Stores games, with all that the policy says follows from them, each change in one transaction. */
export class GameKeeper {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Stores a game for the first time, in place of any unfinished one of the owner's that it displaces. */
  add(ownerId: number, record: GameRecord): number {
    const { games, dailyTries } = this.#store;
    return this.#store.atomically(() => {
      for (const saved of games.unfinishedOf(ownerId).filter((each) => displaces(record, each.record))) {
        const lost = afterAbandoning(saved.record, ownerId);
        if (lost) this.update(saved.savedId, lost);
        else games.removeUnfinished(saved.savedId);
      }
      const savedId = games.add(ownerId, record);
      const { gameId, day } = record;
      if (day && spendsDailyTry(record)) dailyTries.begin({ gameId, day }, ownerId, savedId);
      if (record.ending) this.count(savedId, record, earningsOf(record));
      return savedId;
    });
  }

  update(savedId: number, record: GameRecord): void {
    this.#store.atomically(() => {
      this.#store.games.update(savedId, record);
      if (record.ending) this.count(savedId, record, earningsOf(record));
    });
  }

  /** Enters a finished game wherever it counts. */
  count(savedId: number, record: GameRecord, { isRated, entry, dailyPerformance }: Earnings): void {
    const { leaderboards, dailyTries, results } = this.#store;
    if (entry) leaderboards.submit(entry, savedId);
    if (record.day) dailyTries.finish(savedId, record.ending?.how === 'played-out', dailyPerformance);
    results.add(savedId, record);
    if (isRated) this.#rate(savedId, record);
  }

  /** Two users are each rated against the other's rating from before the game. */
  #rate(savedId: number, record: GameRecord): void {
    const { ratings } = this.#store;
    const { gameId } = record;
    const changes = resultsOf(record).map(({ userId, opponent, outcome }) => {
      const before = ratings.formOf(userId, gameId);
      return { userId, before, after: formAfter(before, this.#ratingOf(opponent, gameId), outcome) };
    });
    for (const { userId, before, after } of changes)
      ratings.add(savedId, gameId, userId, after, after.value - before.value);
  }

  #ratingOf(player: Player, gameId: GameId): Rating {
    if (player.kind === 'computer') return ratingOfLevel(gameId, player.strength.level);
    return player.kind === 'user' ? this.#store.ratings.formOf(player.userId, gameId) : firstRating(gameId);
  }
}

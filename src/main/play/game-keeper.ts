import { afterAbandoning, displaces, earningsOf, spendsDailyTry } from '../../features/play/policy.ts';
import { type GameRecord, type Player, replayRecord, userIdsOf } from '../../features/play/record.ts';
import { dayAt, startOf } from '../../base/days.ts';
import { firstRating, formAfter, type Rating, ratingOfComputer } from '../../features/profile/rating.ts';
import { resultsOf } from '../../features/profile/results.ts';
import type { GameId } from '../../games/registry.ts';
import type { Pair } from '../../games/seats.ts';
import type { Store } from '../data/store.ts';

/** Stores games, with all that the policy says follows from them, each change in one transaction. */
export class GameKeeper {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Stores a new game, in place of any of the owner's unfinished ones that it displaces. */
  add(ownerId: number, record: GameRecord): number {
    const { games } = this.#store;
    return this.#store.atomically(() => {
      for (const saved of games.waitingFor(ownerId).filter((each) => displaces(record, each.record))) {
        const lost = afterAbandoning(saved.record, ownerId);
        if (lost) this.update(saved.savedId, lost);
        else games.removeUnfinished(saved.savedId);
      }
      return this.addBeside(ownerId, record);
    });
  }

  /** Stores a game for the first time, and displaces none. */
  addBeside(ownerId: number, record: GameRecord): number {
    const { games, dailyTries } = this.#store;
    return this.#store.atomically(() => {
      const savedId = games.add(ownerId, record);
      const { gameId, day } = record;
      if (day && spendsDailyTry(record)) dailyTries.begin({ gameId, day }, ownerId, savedId);
      if (record.ending) this.count(savedId, record);
      return savedId;
    });
  }

  update(savedId: number, record: GameRecord): void {
    this.#store.atomically(() => {
      this.#store.games.update(savedId, record);
      if (record.ending) this.count(savedId, record);
    });
  }

  /** A user who leaves for good walks away from their ranked games. An evening's becomes a walkover. */
  abandonGamesOf(userId: number): void {
    for (const { savedId, record } of this.#store.history.stillRanked(userId)) {
      const lost = record.occasion !== 'evening' && afterAbandoning(record, userId);
      if (lost) this.update(savedId, lost);
    }
  }

  /** Enters a finished game wherever it counts. */
  count(savedId: number, record: GameRecord, scores: Pair<number> = replayRecord(record).state.scores): void {
    const { leaderboards, dailyTries, results } = this.#store;
    const { isRated, entries, dailyPerformance } = earningsOf(record, scores, this.#meetingsToday(record));
    for (const entry of entries) leaderboards.submit(entry, savedId);
    if (record.day) dailyTries.finish(savedId, record.ending?.how === 'played-out', dailyPerformance);
    results.add(savedId, record);
    if (isRated) this.#rate(savedId, record);
  }

  #meetingsToday({ gameId, players }: GameRecord): number {
    const userIds = userIdsOf(players);
    if (userIds.length < 2) return 0;
    return this.#store.results.countMeetings(gameId, userIds[0], userIds[1], startOf(dayAt(Date.now())));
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
    if (player.kind === 'computer') return ratingOfComputer(gameId, player.strength);
    return player.kind === 'user' ? this.#store.ratings.formOf(player.userId, gameId) : firstRating(gameId);
  }
}

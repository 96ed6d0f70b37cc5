import { isFinished, type GameSummary } from '../../features/history/stored-game.ts';
import { seatOfUser } from '../../features/play/record.ts';
import { firstRating, type RatingState } from '../../features/profile/rating.ts';
import { resultsOf, type UserResult } from '../../features/profile/results.ts';
import type { GameId } from '../../games/registry.ts';
import { forEachSeat } from '../../games/seats.ts';
import type { DailyTries } from '../daily/tries.ts';
import type { Facts } from '../data/facts.ts';
import type { Games } from '../history/games.ts';

/** Whether a change to this game can change anybody's results. */
export const bearsOnResults = (game: GameSummary): boolean => isFinished(game) || game.isDailyTry === true;

/** Each finished game, as each user in it saw it. Nothing here is stored. */
export class Results {
  /** In order of time, as are the lists that the methods give. */
  readonly all: () => readonly UserResult[];
  readonly #byUser: () => Map<number, UserResult[]>;
  readonly #table: Facts['games'];

  constructor({ games: table }: Facts, games: Games, dailyTries: DailyTries) {
    this.#table = table;
    this.all = table.derive(() => resultsOf(games.finished(), (game) => dailyTries.isRepeat(game)), bearsOnResults);
    this.#byUser = table.derive(() => Map.groupBy(this.all(), ({ userId }) => userId), bearsOnResults);
  }

  /** At one game, or with null at all of them. */
  of(userId: number, gameId: GameId | null): readonly UserResult[] {
    const own = this.#byUser().get(userId) ?? [];
    return gameId ? own.filter(({ game }) => game.gameId === gameId) : own;
  }

  ratingOf(userId: number, gameId: GameId): RatingState {
    const latest = this.of(userId, null).findLast(({ game, rating }) => rating && game.gameId === gameId);
    return latest?.rating ?? firstRating(gameId);
  }

  /** Null unless that game was rated. */
  ratingAfter(savedId: number, userId: number): RatingState | null {
    return this.of(userId, null).findLast(({ game }) => game.id === savedId)?.rating ?? null;
  }

  /** Stores what each game against this user did to the ratings, so that erasing them moves nobody else's. */
  settleGamesOf(userId: number): void {
    const shared = this.all().filter(({ game, rating }) => rating && seatOfUser(game.players, userId) !== null);
    for (const [id, sides] of Map.groupBy(shared, ({ game }) => game.id)) {
      const stored = sides.length > 1 ? this.#table.get(id) : null;
      const settled = forEachSeat((seat) => {
        const { rating } = sides[seat] ?? {};
        return rating ? { change: rating.change, deviation: rating.deviation } : null;
      });
      if (stored?.result) this.#table.put({ ...stored, result: { ...stored.result, settled } });
    }
  }
}

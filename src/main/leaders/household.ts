// The table of everybody, for the Leaders screen and for a spreadsheet.
import { addDays, daysOfMonth, startOf, type Day } from '../../base/days.ts';
import type { Household, Rivalry } from '../../features/leaders/household.ts';
import { isPlacing, overallRating, type RatingState } from '../../features/profile/rating.ts';
import { tallyOf, type UserResult } from '../../features/profile/results.ts';
import { GAME_IDS, type GameId } from '../../games/registry.ts';
import { trophiesIn } from '../evenings/saved-evenings.ts';
import { rivalOf } from '../profile/profile.ts';
import type { Store } from '../store.ts';

const RECENT_GAMES = 5;
/** As many as a grid has room for. */
const RIVALS_SHOWN = 12;

/** Null while they are placing. */
function ratingIn({ results }: Store, userId: number, gameId: GameId | null): number | null {
  const at = (each: GameId): RatingState => results.ratingOf(userId, each);
  const ratedGames = (gameId ? [gameId] : GAME_IDS).reduce((sum, each) => sum + at(each).number, 0);
  if (isPlacing(ratedGames)) return null;
  return gameId ? at(gameId).value : overallRating(at);
}

/** `ranked` is in the table's order. */
function rivalriesIn(ranked: ReadonlyMap<number, readonly UserResult[]>): Rivalry[] {
  const inGrid = [...ranked]
    .filter(([, results]) => results.some((result) => ranked.has(rivalOf(result) ?? 0)))
    .slice(0, RIVALS_SHOWN);
  return inGrid.flatMap(([userId, results]) => {
    const against = Map.groupBy(results, rivalOf);
    return inGrid
      .filter(([rivalId]) => against.has(rivalId))
      .map(([rivalId]) => ({ userId, rivalId, tally: tallyOf(against.get(rivalId)) }));
  });
}

/** At one game, or with null at all together. Everybody by rating, and then those who have none yet, by name. */
export function householdOf(store: Store, gameId: GameId | null, today: Day): Household {
  const users = store.users
    .list()
    .map(({ id, name, avatar }) => ({ userId: id, name, avatar, rating: ratingIn(store, id, gameId) }))
    .sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0));
  const ranked = new Map(
    users.map(({ userId }) => [userId, store.results.of(userId, gameId).filter(({ isRanked }) => isRanked)]),
  );
  const month = daysOfMonth(today);
  const [from, until] = [month[0], addDays(month[0], month.length)].map(startOf);
  const trophies = Map.groupBy(trophiesIn(store), ({ userId }) => userId);
  const rows = users.map((user) => {
    const results = ranked.get(user.userId) ?? [];
    return {
      ...user,
      rank: user.rating === null ? null : 1 + users.findIndex(({ rating }) => rating === user.rating),
      trophies: trophies.get(user.userId)?.length ?? 0,
      allTime: tallyOf(results),
      thisMonth: tallyOf(results.filter(({ game }) => game.updatedAt >= from && game.updatedAt < until)),
      recent: results.slice(-RECENT_GAMES).map(({ outcome }) => outcome),
    };
  });
  return { rows, rivalries: rivalriesIn(ranked) };
}

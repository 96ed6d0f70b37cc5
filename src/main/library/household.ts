// The table of everybody, for the Leaders screen and for a spreadsheet.
import { dayAt, startOf } from '../../core/progress/days.ts';
import { isPlacing, overallRating } from '../../core/progress/rating.ts';
import type { Tally } from '../../games/ladder.ts';
import { GAME_IDS, type GameId } from '../../games/registry.ts';
import type { Household, HouseholdRow } from '../../shared/household.ts';
import type { Store } from '../store/store.ts';

const RECENT_GAMES = 5;
const ROWS_SHOWN = 100;
/** As many as a grid has room for. */
const RIVALS_SHOWN = 12;
const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 };

type Place = Omit<HouseholdRow, 'allTime' | 'thisMonth' | 'recent'>;

/** Everybody by rating, and then those who have none, by name. Somebody who is placing stands where their rating would. */
function placesOf(store: Store, gameId: GameId | null): Place[] {
  const ratingsOf = Map.groupBy(store.standings.ratings(gameId ? [gameId] : GAME_IDS), ({ userId }) => userId);
  const users = store.users.list().map((user) => {
    const ratings = ratingsOf.get(user.id);
    if (!ratings) return { user, value: -Infinity, ratedGames: 0 };
    const ratedGames = ratings.reduce((sum, each) => sum + each.ratedGames, 0);
    return { user, value: gameId ? ratings[0].value : overallRating(ratings), ratedGames };
  });
  let rank = 0;
  return users
    .toSorted((a, b) => (a.value === b.value ? 0 : b.value - a.value))
    .map(({ user: { id, name, avatar }, value, ratedGames }, index, sorted) => {
      if (index === 0 || value < sorted[index - 1].value) rank = index + 1;
      return {
        userId: id,
        name,
        avatar,
        rank: ratedGames > 0 ? rank : null,
        rating: isPlacing(ratedGames) ? null : value,
      };
    });
}

function withResults(store: Store, gameId: GameId | null, places: readonly Place[]): HouseholdRow[] {
  const scope = { gameId, userIds: places.map(({ userId }) => userId) };
  const firstOfMonth = dayAt(Date.now()).replace(/\d\d$/, '01');
  const allTime = store.standings.tallies(scope, 0);
  const thisMonth = store.standings.tallies(scope, startOf(firstOfMonth));
  const recent = store.standings.recent(scope, RECENT_GAMES);
  return places.map((place) => ({
    ...place,
    allTime: allTime.get(place.userId) ?? NO_GAMES,
    thisMonth: thisMonth.get(place.userId) ?? NO_GAMES,
    recent: recent.get(place.userId) ?? [],
  }));
}

/** With no game named, all of them together. */
export const everybodyAt = (store: Store, gameId: GameId | null): HouseholdRow[] =>
  withResults(store, gameId, placesOf(store, gameId));

export function householdOf(store: Store, gameId: GameId | null, viewerId: number): Household {
  const shown = placesOf(store, gameId).filter(({ userId }, index) => index < ROWS_SHOWN || userId === viewerId);
  const userIds = shown.map(({ userId }) => userId);
  const all = store.standings.rivalries({ gameId, userIds });
  const haveMet = new Set(all.map(({ userId }) => userId));
  const inGrid = new Set(userIds.filter((userId) => haveMet.has(userId)).slice(0, RIVALS_SHOWN));
  const rivalries = all.filter(({ userId, rivalId }) => inGrid.has(userId) && inGrid.has(rivalId));
  return { rows: withResults(store, gameId, shown), rivalries };
}

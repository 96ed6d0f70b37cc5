// The table of everybody, for the Leaders screen and for a spreadsheet.
import { inRows } from '../../base/arrays.ts';
import { dayAt, startOf } from '../../base/days.ts';
import { isPlacing, standingOf } from '../../features/profile/rating.ts';
import { tallyOf } from '../../features/profile/results.ts';
import { GAME_IDS, type GameId } from '../../games/registry.ts';
import type { Household, HouseholdRow, Rivalry } from '../../features/leaders/household.ts';
import type { OutcomeCount } from '../data/standings.ts';
import type { Store } from '../data/store.ts';
import { trophiesIn } from '../evenings/saved-evenings.ts';

const RECENT_GAMES = 5;
const ROWS_SHOWN = 100;
/** As many as a grid has room for. */
const RIVALS_SHOWN = 12;

type Place = Omit<HouseholdRow, 'trophies' | 'allTime' | 'thisMonth' | 'recent'>;

/** Everybody by rating, and then those who have none, by name. */
function placesOf(store: Store, gameId: GameId | null): Place[] {
  const ratingsOf = Map.groupBy(store.standings.ratings(gameId ? [gameId] : GAME_IDS), ({ userId }) => userId);
  const users = store.users.list().map((user) => {
    const ratings = ratingsOf.get(user.id);
    if (!ratings) return { user, value: -Infinity, ratedGames: 0 };
    const ratedGames = ratings.reduce((sum, each) => sum + each.ratedGames, 0);
    return { user, value: standingOf(ratings, gameId), ratedGames };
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

/** `userIds` are in the table's order. */
function rivalriesAmong(userIds: readonly number[], countsOf: Map<number, OutcomeCount[]>): Rivalry[] {
  const listed = new Set<number | null>(userIds);
  const hasMet = (userId: number): boolean => countsOf.get(userId)?.some(({ rivalId }) => listed.has(rivalId)) ?? false;
  const inGrid = userIds.filter(hasMet).slice(0, RIVALS_SHOWN);
  return inGrid.flatMap((userId) => {
    const against = Map.groupBy(countsOf.get(userId) ?? [], ({ rivalId }) => rivalId);
    return inGrid
      .filter((id) => against.has(id))
      .map((rivalId) => ({ userId, rivalId, tally: tallyOf(against.get(rivalId)) }));
  });
}

function withResults(store: Store, gameId: GameId | null, places: readonly Place[]): Household {
  const scope = { gameId, userIds: places.map(({ userId }) => userId) };
  const countsSince = (since?: number): Map<number, OutcomeCount[]> =>
    Map.groupBy(store.standings.counts(scope, since), ({ userId }) => userId);
  const firstOfMonth = dayAt(Date.now()).replace(/\d\d$/, '01');
  const [allTime, thisMonth] = [countsSince(), countsSince(startOf(firstOfMonth))];
  const recent = store.standings.recent(scope, RECENT_GAMES);
  const trophies = Map.groupBy(trophiesIn(store), ({ userId }) => userId);
  const rows = places.map((place) => ({
    ...place,
    trophies: trophies.get(place.userId)?.length ?? 0,
    allTime: tallyOf(allTime.get(place.userId)),
    thisMonth: tallyOf(thisMonth.get(place.userId)),
    recent: recent.get(place.userId) ?? [],
  }));
  return { rows, rivalries: rivalriesAmong(scope.userIds, allTime) };
}

/** With no game named, all of them together. Their results are read as they are asked for, a tableful at a time. */
export function* everybodyAt(store: Store, gameId: GameId | null): Generator<HouseholdRow> {
  for (const places of inRows(placesOf(store, gameId), ROWS_SHOWN)) yield* withResults(store, gameId, places).rows;
}

export function householdOf(store: Store, gameId: GameId | null, viewerId: number): Household {
  const shown = placesOf(store, gameId).filter(({ userId }, index) => index < ROWS_SHOWN || userId === viewerId);
  return withResults(store, gameId, shown);
}

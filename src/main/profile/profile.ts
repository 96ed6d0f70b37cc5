import { range } from '../../base/arrays.ts';
import { nameKey } from '../../features/accounts/names.ts';
import { climbOf } from '../../features/ladder/climb.ts';
import type { Profile, RatingPoint, Rival, Tallies } from '../../features/profile/calls.ts';
import { firstRating, isProvisional } from '../../features/profile/rating.ts';
import { tallyOf, type UserResult } from '../../features/profile/results.ts';
import { gamesIn, rungOf, RUNGS } from '../../games/ladder.ts';
import { games, type GameId } from '../../games/registry.ts';
import type { Store } from '../store.ts';

/** As many as a chart can tell apart. */
const HISTORY_POINTS = 120;

const talliesOf = (results: readonly UserResult[] = []): Tallies => ({
  ranked: tallyOf(results.filter(({ isRanked }) => isRanked)),
  all: tallyOf(results),
});

export const rivalOf = ({ opponent }: UserResult): number | null => (opponent.kind === 'user' ? opponent.userId : null);

function rivalsIn(results: readonly UserResult[], store: Store): Rival[] {
  const byRival = Map.groupBy(results, rivalOf);
  return store.users
    .list()
    .filter(({ id }) => byRival.has(id))
    .map(({ id, name, avatar }) => ({ userId: id, name, avatar, ...talliesOf(byRival.get(id)) }))
    .sort((a, b) => gamesIn(b.all) - gamesIn(a.all));
}

const isByMessage = ({ game }: UserResult): boolean => game.occasion === 'correspondence';
const guestNameIn = ({ opponent }: UserResult): string => (opponent.kind === 'guest' && opponent.name) || '';

function correspondentsIn(results: readonly UserResult[]): Profile['correspondents'] {
  // Two computers may each have kept the same game.
  const byKey = new Map(results.filter(isByMessage).map((result) => [result.game.letterKey, result]));
  return [...Map.groupBy(byKey.values(), (result) => nameKey(guestNameIn(result))).values()]
    .sort((a, b) => b.length - a.length)
    .map((met) => ({ name: guestNameIn(met[0]), tally: tallyOf(met) }));
}

/** The rating before the first game, and then after some games that are evenly spaced from the first to the last. */
function historyIn(results: readonly UserResult[], gameId: GameId): RatingPoint[] {
  const points = results.flatMap(({ game, rating }) =>
    rating ? [{ number: rating.number, rating: rating.value, ratedAt: game.updatedAt }] : [],
  );
  if (points.length === 0) return [];
  const shown = new Set(range(HISTORY_POINTS).map((n) => Math.round((n * (points.length - 1)) / (HISTORY_POINTS - 1))));
  return [{ ...points[0], number: 0, rating: firstRating(gameId).value }, ...[...shown].map((index) => points[index])];
}

export function profileOf(store: Store, userId: number, gameId: GameId): Profile {
  const rating = store.results.ratingOf(userId, gameId);
  const results = store.results.of(userId, gameId);
  const against = Map.groupBy(results, ({ opponent }) =>
    opponent.kind === 'computer' ? rungOf(games[gameId].ladder, opponent.strength) : 'person',
  );
  const rivals = rivalsIn(results, store);
  const rivalIds = new Set<number | null>(rivals.map((rival) => rival.userId));
  return {
    rating: rating.value,
    isProvisional: isProvisional(rating),
    peakRating: rating.peak,
    history: historyIn(results, gameId),
    nextRung: climbOf(gameId, results).next,
    streak: { current: rating.streak, best: rating.bestStreak },
    total: talliesOf(results),
    rungs: RUNGS.filter((rung) => against.has(rung))
      .map((rung) => ({ rung, ...talliesOf(against.get(rung)) }))
      .reverse(),
    rivals,
    correspondents: correspondentsIn(results),
    guests: talliesOf(
      against.get('person')?.filter((result) => !rivalIds.has(rivalOf(result)) && !isByMessage(result)),
    ),
    bests: store.leaderboards.bestsOf(userId, gameId),
  };
}

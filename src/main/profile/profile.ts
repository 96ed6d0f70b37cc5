import { isProvisional, nearestRung } from '../../features/profile/rating.ts';
import { tallyOf } from '../../features/profile/results.ts';
import { gamesIn } from '../../games/ladder.ts';
import { LEVELS, strengthOfId } from '../../games/levels.ts';
import type { GameId } from '../../games/registry.ts';
import type { Profile, Rival, Tallies } from '../../features/profile/calls.ts';
import type { ResultCount } from '../data/results.ts';
import type { Store } from '../data/store.ts';

/** As many as a chart can tell apart. */
const HISTORY_POINTS = 120;

const talliesOf = (counts: readonly ResultCount[] = []): Tallies => ({
  ranked: tallyOf(counts.filter(({ isRanked }) => isRanked)),
  all: tallyOf(counts),
});

function rivalsIn(counts: readonly ResultCount[], store: Store): Rival[] {
  const byRival = Map.groupBy(counts, ({ rivalId }) => rivalId);
  return store.users
    .list()
    .filter(({ id }) => byRival.has(id))
    .map(({ id, name, avatar }) => ({ userId: id, name, avatar, ...talliesOf(byRival.get(id)) }))
    .sort((a, b) => gamesIn(b.all) - gamesIn(a.all));
}

export function profileOf(store: Store, userId: number, gameId: GameId): Profile {
  const form = store.ratings.formOf(userId, gameId);
  const counts = store.results.countsOf(userId, gameId);
  const byLevel = Map.groupBy(counts, ({ level }) => level);
  const rivals = rivalsIn(counts, store);
  const rivalIds = new Set<number | null>(rivals.map((rival) => rival.userId));
  return {
    rating: form.value,
    isProvisional: isProvisional(form),
    peakRating: form.peak,
    history: store.ratings.historyOf(userId, gameId, HISTORY_POINTS),
    nearestRung: nearestRung(gameId, form),
    streak: { current: form.streak, best: form.bestStreak },
    total: talliesOf(counts),
    levels: LEVELS.map((level) => ({ level, ...talliesOf(byLevel.get(level)) })),
    otherRungs: talliesOf(counts.filter(({ level }) => level && strengthOfId(level).rung)),
    rivals,
    guests: talliesOf(byLevel.get(null)?.filter(({ rivalId }) => !rivalIds.has(rivalId))),
    bests: store.leaderboards.bestsOf(userId, gameId),
  };
}

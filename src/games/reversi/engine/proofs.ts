import { type Bounds, isExact, type MoveValue, provenOutcome, UNPROVEN, withBounds } from '../../move-value.ts';
import type { Deadline } from '../../search/deadline.ts';
import type { ReversiState } from '../rules.ts';
import { moveAt, spotOf } from './layout.ts';
import { bestScore, outcomeAfter } from './scores.ts';
import type { Searches } from './searches.ts';

/** The other moves' scores cost the most and tell the least. They get this share of what is left, or this time if more. */
const REST = { share: 0.15, ms: 900 };

const narrowed = (value: MoveValue, { lower, upper }: Bounds): MoveValue =>
  withBounds(value, { lower: Math.max(lower, value.lower), upper: Math.min(upper, value.upper) });

const boundsOfOutcome = (outcome: number): Bounds => ({
  lower: outcome < 0 ? UNPROVEN.lower : outcome,
  upper: outcome > 0 ? UNPROVEN.upper : outcome,
});

const guessOf = ({ estimate }: MoveValue): number => Math.round(estimate) | 0;

/**
 * Proves every move's outcome, then the best score, then each other score and line in the order given. It yields all
 * the values after each of those steps. So whenever it is stopped, no move stands above another for being proven first.
 */
export function* proveMoves(
  state: ReversiState,
  estimates: readonly MoveValue[],
  searches: Searches,
  deadline: Deadline,
): Generator<readonly MoveValue[]> {
  const { confidences } = searches;
  const spots = estimates.map(({ move }) => spotOf(state, move));
  let search = searches.from(state, deadline);
  let values = estimates.map((value, index) => {
    if (provenOutcome(value) !== null) return value;
    return narrowed(value, boundsOfOutcome(outcomeAfter(search, spots[index], value.estimate, confidences)));
  });
  yield values;

  const bestChances = Math.max(...values.map(({ chances }) => chances));
  const rivals = spots.filter((_, index) => values[index].chances === bestChances);
  const upper = bestScore(search, rivals, guessOf(values[spots.indexOf(rivals[0])]), confidences);
  const best = spots.indexOf(rivals[0]);
  values = values.map((value, index) => narrowed(value, { lower: index === best ? upper : UNPROVEN.lower, upper }));
  yield values;

  search = searches.from(state, deadline.share(Math.min(1, Math.max(REST.share, REST.ms / deadline.remainingMs()))));
  for (const index of new Set([best, ...spots.keys()])) {
    const value = values[index];
    const score = isExact(value) ? value.lower : bestScore(search, [spots[index]], guessOf(value), confidences);
    const line = search.lineAfter(spots[index], score).map((spot) => moveAt(state, spot));
    values = values.with(index, withBounds({ ...value, line }, { lower: score, upper: score }));
    yield values;
  }
}

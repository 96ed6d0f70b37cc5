import { MAX_DEPTH } from '../../search/alpha-beta.ts';
import { Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import type { ReversiState } from '../rules.ts';
import { Board } from './board.ts';
import { legalSpots, PASS_SPOT } from './layout.ts';
import type { Search, Searches } from './searches.ts';

export interface Estimate {
  readonly spot: number;
  readonly value: number;
}

/** Without a lead a pass cannot win, as the other side may pass it back. It only seems to, from a shorter horizon. */
function withPassCapped(state: ReversiState, estimates: Estimate[]): Estimate[] {
  const board = new Board(state);
  const placements = estimates.filter(({ spot }) => spot !== PASS_SPOT).map(({ value }) => value);
  if (placements.length === 0 || board.lead() > 0 || board.passesLeft() === 1) return estimates;
  return estimates.map(({ spot, value }) => ({ spot, value: Math.min(value, Math.max(...placements)) }));
}

/** Every legal move, valued at the greatest depth that is finished by the deadline, and at least one ply deep. */
export function estimateMoves(
  state: ReversiState,
  deadline: Deadline,
  searches: Searches,
  deepest: number,
  onDepth?: (estimates: Estimate[]) => void,
): Estimate[] {
  const spots = legalSpots(state);
  const estimatesAt = (search: Search, depth: number): Estimate[] => {
    const found = spots.map((spot) => ({ spot, value: search.valueOf(spot, depth) }));
    return withPassCapped(state, found).sort((a, b) => b.value - a.value);
  };
  let estimates = estimatesAt(searches.from(state, new Deadline(Infinity)), 1);
  onDepth?.(estimates);
  const search = searches.from(state, deadline);
  unlessOutOfTime(() => {
    for (let depth = 2; depth <= Math.min(deepest, MAX_DEPTH); depth++) {
      estimates = estimatesAt(search, depth);
      onDepth?.(estimates);
    }
  });
  return estimates;
}

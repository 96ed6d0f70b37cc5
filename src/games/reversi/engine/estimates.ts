import { MAX_DEPTH } from '../../search/alpha-beta.ts';
import { Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { PASSES_THAT_END, type ReversiState } from '../rules.ts';
import { leadOf, PASS_CELL } from './layout.ts';
import type { Search } from './search.ts';

export interface Estimate {
  readonly cell: number;
  readonly value: number;
}

/** Without a lead a pass cannot win, as the other side may pass it back. It only seems to, from a shorter horizon. */
function withPassCapped(state: ReversiState, estimates: Estimate[]): Estimate[] {
  const placements = estimates.filter(({ cell }) => cell !== PASS_CELL).map(({ value }) => value);
  if (placements.length === 0 || leadOf(state) > 0 || state.passesInARow === PASSES_THAT_END - 1) return estimates;
  return estimates.map(({ cell, value }) => ({ cell, value: Math.min(value, Math.max(...placements)) }));
}

/** The moves on `cells`, valued at the greatest depth that is finished by the deadline, and at least one ply deep. */
export function estimateMoves(
  search: Search,
  cells: readonly number[],
  deadline: Deadline,
  deepest: number,
  onDepth?: (estimates: Estimate[], depth: number) => void,
): Estimate[] {
  let estimates: Estimate[] = [];
  unlessOutOfTime(() => {
    for (let depth = 1; depth <= Math.max(1, Math.min(deepest, MAX_DEPTH)); depth++) {
      search.until(depth === 1 ? new Deadline(Infinity) : deadline);
      const found = cells.map((cell) => ({ cell, value: search.valueOf(cell, depth) }));
      estimates = withPassCapped(search.state, found).sort((a, b) => b.value - a.value);
      onDepth?.(estimates, depth);
    }
  });
  return estimates;
}

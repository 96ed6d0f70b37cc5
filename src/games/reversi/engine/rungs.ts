import type { Random } from '../../../base/random.ts';
import type { SearchContext } from '../../engine.ts';
import { misjudgedBest, type Sight, wayAt } from '../../search/dial.ts';
import { valuesAtDepth } from '../../search/root.ts';
import { DISC } from './kernel.ts';
import { moveAt, PASS_CELL } from './layout.ts';
import { masterMove } from './master.ts';
import type { Search } from './search.ts';

/** Errors are in discs. The strongest ways think as Master does, but stop after a number of nodes. */
export const WAYS: readonly (Sight | { readonly nodes: number })[] = [
  { depth: 1, error: 1000 },
  { depth: 1, error: 20 },
  { depth: 1, error: 10 },
  { depth: 1, error: 6 },
  { depth: 1, error: 4 },
  { depth: 2, error: 3.5 },
  { depth: 2, error: 2.5 },
  { depth: 3, error: 2 },
  { depth: 3, error: 1.25 },
  { depth: 3, error: 0.5 },
  { nodes: 2 ** 9 },
  { nodes: 2 ** 11 },
  { nodes: 2 ** 13 },
  { nodes: 2 ** 15 },
  { nodes: 2 ** 17 },
];

/** A budget of nodes leaves little to chance. So that no won game can be played over again, its first moves vary. */
const OPENING = { discs: 12, depth: 3, error: 0.75 };

function sightedMove(search: Search, { depth, error }: Sight, random: Random): string {
  const values = valuesAtDepth(search, depth);
  // Nobody passes by a slip: only when that is better than every placement.
  const placements = values.filter(({ move }) => move !== PASS_CELL);
  const isPassBest = placements.every(({ value }) => value < values[0].value);
  return moveAt(search.state, misjudgedBest(isPassBest ? values : placements, error * DISC, random));
}

export function dialledMove(search: Search, dial: number, { random, deadline }: SearchContext): string {
  const { state } = search;
  const way = wayAt(WAYS, dial, random);
  if (!('nodes' in way)) return sightedMove(search, way, random);
  if (state.scores[0] + state.scores[1] < OPENING.discs) return sightedMove(search, OPENING, random);
  return masterMove(state, { random, deadline: deadline.inNodes(way.nodes) }, search);
}

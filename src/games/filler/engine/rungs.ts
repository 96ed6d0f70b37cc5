import type { SearchContext } from '../../engine.ts';
import { misjudgedBest, type Sight, wayAt } from '../../search/dial.ts';
import { valuesAtDepth } from '../../search/root.ts';
import { type Board, POINT } from './board.ts';

/** Errors are in points. `cellWorth` is what it makes of territory. Without one, it weighs a position as Master does. */
export const WAYS: readonly (Sight & { readonly cellWorth?: number })[] = [
  { depth: 1, error: 12, cellWorth: 0 },
  { depth: 1, error: 5, cellWorth: 0 },
  { depth: 1, error: 3, cellWorth: 0 },
  { depth: 1, error: 2, cellWorth: 0 },
  { depth: 1, error: 1.3, cellWorth: 0 },
  { depth: 1, error: 0.7, cellWorth: 0 },
  { depth: 1, error: 0.7, cellWorth: 0.1 },
  { depth: 2, error: 0.5, cellWorth: 0.3 },
  { depth: 3, error: 0.3, cellWorth: 0.4 },
  { depth: 3, error: 0.5 },
  { depth: 5, error: 0.3 },
  { depth: 8, error: 0.1 },
  { depth: 11, error: 0.05 },
  { depth: 14, error: 0.05 },
];

export function dialledMove(board: Board, dial: number, context: SearchContext): number {
  const { depth, error, cellWorth } = wayAt(WAYS, dial, context.random);
  const search = cellWorth === undefined ? board.fullSearch(context) : board.plainSearch(cellWorth, context);
  return misjudgedBest(valuesAtDepth(search, depth), error * POINT, context.random);
}

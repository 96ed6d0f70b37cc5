import type { SearchContext } from '../../engine.ts';
import { MAX_DEPTH } from '../../search/alpha-beta.ts';
import { unlessOutOfTime } from '../../search/deadline.ts';
import { valuesAtDepth } from '../../search/root.ts';
import type { TranspositionTable } from '../../search/transposition-table.ts';
import type { FillerState } from '../state.ts';
import { Board } from './board.ts';
import { POINT } from './search-board.ts';
import { byFeatures } from './evaluation.ts';
import FITTED from './fitted.generated.json' with { type: 'json' };
import { lineFrom } from './line.ts';
import { SamplingSearch } from './sampling-search.ts';

/** The share of its time that an answer may use, since a search looks at the clock only now and then. */
export const THINKING_SHARE = 0.97;

export interface Estimate {
  readonly move: number;
  /** The mover's final margin. */
  readonly score: number;
  readonly line: readonly number[];
}

/** The strongest search that there is short of the solver. */
export function fullSearch(
  board: Board,
  { random, deadline }: SearchContext,
  table: TranspositionTable,
): SamplingSearch {
  return new SamplingSearch(board, byFeatures(board, FITTED.weights), random, deadline, table);
}

/** Every move's value, best first, from the deepest search that ends in time. */
export function estimateMoves(
  state: FillerState,
  context: SearchContext,
  table: TranspositionTable,
  deepest = MAX_DEPTH,
  onDepth?: (estimates: Estimate[]) => void,
): Estimate[] {
  const board = new Board(state);
  const search = fullSearch(board, context, table);
  const estimatesAt = (depth: number): Estimate[] =>
    valuesAtDepth(search, depth).map(({ move, value }) => ({
      move,
      score: value / POINT,
      line: lineFrom(board, move, () => search.expectedMove()),
    }));

  // One ply is over before the search first looks at the clock.
  let estimates = estimatesAt(1);
  onDepth?.(estimates);
  unlessOutOfTime(() => {
    for (let depth = 2; depth <= deepest; depth++) {
      estimates = estimatesAt(depth);
      onDepth?.(estimates);
    }
  });
  return estimates;
}

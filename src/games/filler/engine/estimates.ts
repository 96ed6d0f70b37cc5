import type { SearchContext } from '../../engine.ts';
import { unlessOutOfTime } from '../../search/deadline.ts';
import { valuesAtDepth } from '../../search/root.ts';
import { type Board, POINT } from './board.ts';
import { lineFrom } from './line.ts';

/** The share of its time that an answer may use, since a search looks at the clock only now and then. */
export const THINKING_SHARE = 0.97;

export interface Estimate {
  readonly move: number;
  /** The mover's final margin. */
  readonly score: number;
  readonly line: readonly number[];
}

/** Every move's value, best first, from the deepest search that ends in time. */
export function estimateMoves(
  board: Board,
  context: SearchContext,
  deepest: number,
  onDepth?: (estimates: Estimate[], depth: number) => void,
): Estimate[] {
  const search = board.fullSearch(context);
  let estimates: Estimate[] = [];
  unlessOutOfTime(() => {
    for (let depth = 1; depth <= deepest; depth++) {
      estimates = valuesAtDepth(search, depth, context.moves?.map(Number)).map(({ move, value }) => ({
        move,
        score: value / POINT,
        line: lineFrom(board, move, () => board.expectedMove()),
      }));
      onDepth?.(estimates, depth);
    }
  });
  return estimates;
}

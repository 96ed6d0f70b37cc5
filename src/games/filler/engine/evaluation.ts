import type { Board } from './board.ts';
import type { Evaluation } from './search-board.ts';
import { FEATURE_COUNT, Features } from './features.ts';
import { Territory } from './territory.ts';

/** Points for each feature when nothing is contested, and how many more when the game is wide open. */
export interface Weights {
  readonly closed: readonly number[];
  readonly opening: readonly number[];
}

/** Points, and `cellWorth` for each cell that a blob can reach first. */
export function byTerritory(board: Board, cellWorth: number): Evaluation {
  const territory = new Territory(board.sets);
  return () => board.position.margin() + cellWorth * territory.balance(board.position);
}

export function byFeatures(board: Board, weights: Weights): Evaluation {
  const features = new Features(board);
  const closed = Float64Array.from(weights.closed);
  const opening = Float64Array.from(weights.opening);
  return () => {
    features.measure();
    const { counts, openness } = features;
    let margin = features.settled;
    for (let index = 0; index < FEATURE_COUNT; index++) {
      if (counts[index] !== 0) margin += counts[index] * (closed[index] + openness * opening[index]);
    }
    return margin;
  };
}

// From a solver's yes-or-no answers to outcomes and exact scores.
import { type Bounds, UNPROVEN } from '../../move-value.ts';

/** The confidence of a proof. A search with less is selective: it drops the lines that look lopsided, and may be wrong. */
const CERTAIN = 255;

export interface Prover {
  /** Whether the final score after `cell` reaches `beta`: a lower bound if it does, and an upper bound if not. */
  boundAfter(cell: number, beta: number, confidence: number): number;
}

function promoteReaching(prover: Prover, cells: number[], beta: number, confidence: number): number {
  let best = UNPROVEN.lower;
  for (const [index, cell] of cells.entries()) {
    best = Math.max(best, prover.boundAfter(cell, beta, confidence));
    if (best < beta) continue;
    cells.unshift(...cells.splice(index, 1));
    break;
  }
  return best;
}

/**
 * The exact score of the best of `cells`, found by closing in from a guess within what is `known`: with each of `confidences`, and then for
 * certain. A move that proves better than the first goes to the front, so that the list is of use if time runs out.
 */
export function bestScore(
  prover: Prover,
  cells: number[],
  guess: number,
  confidences: readonly number[] = [],
  known: Bounds = UNPROVEN,
): number {
  return [...confidences, CERTAIN].reduce((start, confidence) => {
    let { lower: lowest, upper: highest } = known;
    for (let beta = Math.max(start, lowest + 1); lowest < highest;) {
      const bound = promoteReaching(prover, cells, beta, confidence);
      if (bound >= beta) [lowest, beta] = [bound, bound + 1];
      else [highest, beta] = [bound, bound];
    }
    return Math.min(lowest, known.upper);
  }, guess);
}

/** 1 if `cell` wins, 0 if it draws, -1 if it loses. It asks first what would settle the outcome that `guess` expects. */
export function outcomeAfter(prover: Prover, cell: number, guess: number, confidences: readonly number[]): number {
  return [...confidences, CERTAIN].reduce((expected, confidence) => {
    const wins = (): boolean => prover.boundAfter(cell, 1, confidence) > 0;
    const loses = (): boolean => prover.boundAfter(cell, 0, confidence) < 0;
    if (expected > 0) return wins() ? 1 : 0 - Number(loses());
    return loses() ? -1 : Number(wins());
  }, guess);
}

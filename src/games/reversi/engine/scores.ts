// From a solver's yes-or-no answers to outcomes and exact scores.
import { INFINITE } from '../../search/alpha-beta.ts';

/** The confidence of a proof. A search with less is selective: it drops the lines that look lopsided, and may be wrong. */
export const CERTAIN = 255;

export interface Prover {
  /** Whether the final score after `spot` reaches `beta`: a lower bound if it does, and an upper bound if not. */
  boundAfter(spot: number, beta: number, confidence: number): number;
}

function promoteReaching(prover: Prover, spots: number[], beta: number, confidence: number): number {
  let best = -INFINITE;
  for (const [index, spot] of spots.entries()) {
    best = Math.max(best, prover.boundAfter(spot, beta, confidence));
    if (best < beta) continue;
    spots.unshift(...spots.splice(index, 1));
    break;
  }
  return best;
}

/**
 * The exact score of the best of `spots`, found by closing in from a guess: with each of `confidences`, and then for
 * certain. A move that proves better than the first goes to the front, so that the list is of use if time runs out.
 */
export function bestScore(prover: Prover, spots: number[], guess: number, confidences: readonly number[] = []): number {
  return [...confidences, CERTAIN].reduce((start, confidence) => {
    let [lowest, highest] = [-INFINITE, INFINITE];
    for (let beta = start; lowest < highest;) {
      const bound = promoteReaching(prover, spots, beta, confidence);
      if (bound >= beta) [lowest, beta] = [bound, bound + 1];
      else [highest, beta] = [bound, bound];
    }
    return lowest;
  }, guess);
}

/** 1 if `spot` wins, 0 if it draws, -1 if it loses. It asks first what would settle the outcome that `guess` expects. */
export function outcomeAfter(prover: Prover, spot: number, guess: number, confidences: readonly number[]): number {
  return [...confidences, CERTAIN].reduce((expected, confidence) => {
    const wins = (): boolean => prover.boundAfter(spot, 1, confidence) > 0;
    const loses = (): boolean => prover.boundAfter(spot, 0, confidence) < 0;
    if (expected > 0) return wins() ? 1 : 0 - Number(loses());
    return loses() ? -1 : Number(wins());
  }, guess);
}

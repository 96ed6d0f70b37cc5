// Othello's searches: 8 × 8, with forced passing. ../othello-searches.ts calls them.
import { reportNodes } from '../../../search/kernel/host';
import { flipsOf, withMirror } from './bitboard';
import { BOTTOM } from './children';
import { estimate, estimates, forgetCosts } from './midgame';
import { findBest, solve } from './solver';
import { forgetEntries } from './table';

export { placementsOf } from './bitboard';
export { addCellToPattern, allocateWeights, setFirstSlot, setStage } from './evaluation';
export { ageEntries } from './table';

export function flips(own: u64, other: u64, cell: i32): u64 {
  return flipsOf(withMirror(own), withMirror(other), cell);
}

/** After this, no search depends on those before it. */
export function forget(): void {
  forgetEntries();
  forgetCosts();
}

export function valueAtDepth(own: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  const value = estimate(own, other, depth, alpha, beta, BOTTOM);
  reportNodes();
  return value;
}

export function boundOnScore(own: u64, other: u64, beta: i32, confidence: i32): i32 {
  const bound = solve(own, other, beta, confidence, BOTTOM);
  reportNodes();
  return bound;
}

/** The best placement that the estimates found, if the table still has it. */
export function expectedMove(own: u64, other: u64): i32 {
  return estimates.moveOf(own, other);
}

export function provenMove(own: u64, other: u64, score: i32): i32 {
  const cell = findBest(own, other, score, BOTTOM);
  reportNodes();
  return cell;
}

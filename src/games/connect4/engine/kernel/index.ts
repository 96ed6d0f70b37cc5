// What ../solver.ts calls. `own` is the discs of the side to move, and `filled` is all the discs. In every position
// given here, the board is not full, and the side to move has no four to make at once.
import { reportNodes } from '../../../search/kernel/host';
import { count, safeMoves, scoreOfWin, threatsOf } from './board';
import { worthOfMove } from './move-order';
import { GUIDED_DISCS, hardnessOf } from './network';
import { search } from './search';
import { bucketOf, find, keyOf, regionOf, upperIn } from './table';

export { followUpBound } from './follow-up';
export { ACTIVE, HIDDEN, INPUTS, listInputs, UNIT, WEIGHTS } from './network';
export { nextSample, SAMPLE_SLOTS, SAMPLES } from './samples';
export { resetTable } from './table';
export { threatsOf } from './board';

/** A lower bound on the mover's score that reaches `target`, or an upper bound that does not. */
export function bound(own: u64, filled: u64, target: i32): i32 {
  const discs = count(filled);
  const danger = threatsOf(own ^ filled, filled);
  if (safeMoves(filled, danger) === 0) return -scoreOfWin(discs + 1);
  const score = search(own, filled, danger, discs, target);
  reportNodes();
  return score;
}

/** How early to try a move. One that the table knows to reach `target` comes before all others. */
export function worthOf(own: u64, filled: u64, move: u64, target: i32): i32 {
  const discs = count(filled | move);
  const key = keyOf(own ^ filled, filled | move, discs);
  if (-upperIn(find(bucketOf(regionOf(own ^ filled, discs), key), key)) >= target) return i16.MAX_VALUE;
  const worth = worthOfMove(move, filled, threatsOf(own | move, filled | move), threatsOf(own ^ filled, filled));
  return discs > GUIDED_DISCS ? worth : worth - hardnessOf(own ^ filled, filled | move, 1 - target);
}

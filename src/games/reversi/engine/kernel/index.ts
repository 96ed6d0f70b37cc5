// Reversi's searches. ../kernel.ts calls them. A position is passed as its address.
import { reportNodes } from '../../../search/kernel/host';
import { addToLanes, runNetwork } from './evaluation';
import { estimate, estimates, forgetCosts } from './midgame';
import { addToRoot, listPlacements, PASS, Position, survey } from './position';
import { findBest, solve } from './solver';
import { forgetEntries } from './table';

export { HEADS, ORIGINS, PICKED, POWERS, setScope, WEIGHTS } from './evaluation';
export { learn } from './learning';
export { CUT_MARGINS } from './midgame';
export { clearRoot, isOver, play, root, scoreAsItStands } from './position';
export { ageEntries } from './table';

export function addCell(cell: i32, row: i32, column: i32, disc: i32): void {
  addToRoot(cell, row, column, disc);
  if (disc !== 0) addToLanes(cell, disc);
}

/** After this, no search depends on those before it. */
export function forget(): void {
  forgetEntries();
  forgetCosts();
}

export function emptiesOf(position: Position): i32 {
  return position.empties;
}

export function mobilityOf(position: Position): i32 {
  survey(position);
  return position.mobility;
}

export function placementOf(position: Position, index: i32): i32 {
  survey(position);
  listPlacements(position);
  return load<i32>(position.moves + 4 * index);
}

/** Leaves the addresses of the position's weights at `PICKED`. */
export function pickWeightsOf(position: Position): void {
  survey(position);
  runNetwork(position);
}

export function valueAtDepth(position: Position, depth: i32, alpha: i32, beta: i32): i32 {
  const value = estimate(position, depth, alpha, beta);
  reportNodes();
  return value;
}

/** The move that gave the last `valueAtDepth` of this position. */
export function bestOf(position: Position): i32 {
  return position.best;
}

/** The best move that the estimates found, if the table still has it. */
export function expectedMove(position: Position): i32 {
  return mobilityOf(position) === 0 ? PASS : estimates.moveOf(position.key, position.other);
}

export function boundOnScore(position: Position, beta: i32, confidence: i32): i32 {
  const bound = solve(position, beta, confidence);
  reportNodes();
  return bound;
}

export function provenMove(position: Position, score: i32): i32 {
  const move = findBest(position, score);
  reportNodes();
  return move;
}

export function allocate(bytes: i32): usize {
  return (heap.alloc(bytes + 64) + 63) & ~63;
}

import { geometryOf, isNeverPlayable, type Outline } from '../geometry.ts';
import { PASS, type ReversiState, rules } from '../rules.ts';

// The engine keeps a row of the board in one word, and knows a cell as its spot: 32 × its row + its bit.
// Rows and bits count from 1, so that a step off the board always lands on a spot that stays empty.
export const ROW_STEP = 32;
export const PASS_SPOT = 0;

export const rowOf = (spot: number): number => spot >> 5;
export const bitOf = (spot: number): number => 1 << (spot & 31);

/** The spot of each cell. */
export function spotsOf(outline: Outline): number[] {
  const margin = outline.shape === 'hex' ? outline.extent + 1 : 1;
  return geometryOf(outline).places.map(({ q, r }) => (r + margin) * ROW_STEP + q + margin);
}

/** A spot as a move of the rules. */
export function moveAt(outline: Outline, spot: number): string {
  return spot === PASS_SPOT ? PASS : geometryOf(outline).names[spotsOf(outline).indexOf(spot)];
}

export function spotOf(outline: Outline, move: string): number {
  const cell = geometryOf(outline).cellNamed.get(move);
  return cell === undefined ? PASS_SPOT : spotsOf(outline)[cell];
}

export const legalSpots = (state: ReversiState): number[] => rules.legalMoves(state).map((move) => spotOf(state, move));

export function playableCells(outline: Outline): number[] {
  return [...geometryOf(outline).places.keys()].filter((cell) => !isNeverPlayable(outline, cell));
}

/** The cells that can hold a disc. An explicit board with one on a never-playable cell brings all of those to life. */
export function liveCells(state: ReversiState): number[] {
  const isUsual = state.cells.every((owner, cell) => owner === null || !isNeverPlayable(state, cell));
  return isUsual ? playableCells(state) : [...state.cells.keys()];
}

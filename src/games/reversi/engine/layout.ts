import { geometryOf, isNeverPlayable, type Outline } from '../geometry.ts';
import { PASS, type ReversiState, rules } from '../rules.ts';

/** The engine knows a move as the number of its cell, and a pass as this, which is beyond any board. */
export const PASS_CELL = 271;

export const moveAt = (outline: Outline, cell: number): string => geometryOf(outline).names[cell] ?? PASS;

export const cellOf = (outline: Outline, move: string): number => geometryOf(outline).cellNamed.get(move) ?? PASS_CELL;

export const legalCells = (state: ReversiState): number[] => rules.legalMoves(state).map((move) => cellOf(state, move));

export function playableCells(outline: Outline): number[] {
  return [...geometryOf(outline).places.keys()].filter((cell) => !isNeverPlayable(outline, cell));
}

/** The cells that can hold a disc. An explicit board with one on a never-playable cell brings all of those to life. */
export function liveCells(state: ReversiState): number[] {
  const isUsual = state.cells.every((owner, cell) => owner === null || !isNeverPlayable(state, cell));
  return isUsual ? playableCells(state) : [...state.cells.keys()];
}

export const emptiesOf = (state: ReversiState): number => liveCells(state).length - state.scores[0] - state.scores[1];

/** The mover's discs less the other side's. */
export const leadOf = ({ scores, turn }: ReversiState): number =>
  turn ? scores[1] - scores[0] : scores[0] - scores[1];

export const isOthello = ({ shape, extent, passing }: ReversiState): boolean =>
  shape === 'square' && extent === 8 && passing === 'forced';

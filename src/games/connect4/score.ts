import { COLUMNS, ROWS } from './rules.ts';

// A score is 0 for a draw, and for a win 22 less the number of discs that the winner plays. A loss is negative.

export const CELLS = COLUMNS * ROWS;

/** The score of winning with the next disc, when `discs` are on the board. */
export const scoreOfWin = (discs: number): number => (CELLS + 1 - discs) >> 1;

/** How many more discs the winner plays. `score` is not 0, and is for the side to move. */
export const movesToWin = (score: number, discs: number): number =>
  scoreOfWin(score > 0 ? discs : discs + 1) - Math.abs(score) + 1;

/** The opponent's score. Unlike a minus sign, it never gives -0. */
export const negated = (score: number): number => 0 - score;

import type { Seat } from '../../games/seats.ts';

/** Points that a seat wins or, below zero, loses at one moment of a move. */
export interface Gain {
  readonly seat: Seat;
  readonly points: number;
  readonly atMs: number;
  /** Where they fly from. Without it, the score just changes. */
  readonly cell?: number;
}

/** How a board shows a move, so that the screen around it can keep in step. Times are at normal speed. */
export interface Script {
  readonly ms: number;
  readonly gains: readonly Gain[];
}

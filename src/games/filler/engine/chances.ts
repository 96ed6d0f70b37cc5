import type { FillerState } from '../state.ts';
import type { Board } from './board.ts';

/** A power-up makes a game about as uncertain as this many contested cells do. */
const CELLS_PER_POWER_UP = 6;
/** An estimate is never as sure as a proof. */
const LEAST_DOUBT = 0.005;

/** How far a final margin may stray from its estimate, up to a factor: like a random walk over what is left. */
export function spreadOf(board: Board, state: FillerState): number {
  return Math.sqrt(1 + board.contestedCount() + CELLS_PER_POWER_UP * state.powerUps.filter(Boolean).length);
}

/** The logistic curve from an estimated margin to winning chances. */
export function chancesOf(score: number, spread: number, slope: number): number {
  const chances = 1 / (1 + Math.exp((-slope * score) / spread));
  return Math.min(Math.max(chances, LEAST_DOUBT), 1 - LEAST_DOUBT);
}

import type { Choices } from './game.ts';
import type { MoveValue } from './move-value.ts';
import type { GameId } from './registry.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** A puzzle that comes with the app: the position after `moves`. build/generators/puzzles.ts makes them. */
export interface StockPuzzle {
  /** A hash of the position, so that a user's progress survives a new batch. */
  readonly id: string;
  readonly grade: Grade;
  readonly choices: Choices;
  readonly moves: readonly string[];
  /** Every legal move, proven, best first. */
  readonly values: readonly MoveValue[];
}

const files: Readonly<Record<GameId, () => Promise<{ default: unknown }>>> = {
  filler: () => import('./filler/puzzles.generated.json', { with: { type: 'json' } }),
  reversi: () => import('./reversi/puzzles.generated.json', { with: { type: 'json' } }),
  connect4: () => import('./connect4/puzzles.generated.json', { with: { type: 'json' } }),
};

/** A game's puzzles, in the order to meet them. They are loaded when first asked for. */
export const loadPuzzles = async (gameId: GameId): Promise<readonly StockPuzzle[]> =>
  (await files[gameId]()).default as StockPuzzle[];

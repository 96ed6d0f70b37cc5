import type { Choices } from './game.ts';
import type { GameId } from './registry.ts';
import type { Theme } from './themes.ts';

/** A puzzle that comes with the app. build/generators/puzzles.ts makes them. Its lists of moves are parted by spaces. */
export interface StockPuzzle {
  /** A hash of the position, so that a user's progress survives a new batch. */
  readonly id: string;
  readonly theme: Theme;
  /** One of its game's ranked variants. */
  readonly board: string;
  readonly choices: Choices;
  /** The moves that lead to it. */
  readonly moves: string;
  /** Every move that solves it, the best first. */
  readonly answers: string;
  /** Best play from the best answer. */
  readonly better: string;
  /** A wrong move that shows the theme, and best play after it. */
  readonly played: string;
}

const files: Readonly<Record<GameId, () => Promise<{ default: unknown }>>> = {
  filler: () => import('./filler/puzzles.generated.json', { with: { type: 'json' } }),
  reversi: () => import('./reversi/puzzles.generated.json', { with: { type: 'json' } }),
  connect4: () => import('./connect4/puzzles.generated.json', { with: { type: 'json' } }),
};

/** A game's puzzles, the plainest of each theme first. They are loaded when first asked for. */
export const loadPuzzles = async (gameId: GameId): Promise<readonly StockPuzzle[]> =>
  (await files[gameId]()).default as StockPuzzle[];

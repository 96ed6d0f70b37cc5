import type { MessageCode } from '../../../src/base/message.ts';
import type { Choices } from '../../../src/games/game.ts';
import type { Grade } from '../../../src/games/puzzles.ts';
import { GAME_IDS, type GameId } from '../../../src/games/registry.ts';
import { PASS } from '../../../src/games/reversi/rules.ts';

/** Passes take no thought to follow, so they do not count. */
export const lengthOf = (line: readonly string[]): number => line.filter((move) => move !== PASS).length;

interface Recipe {
  /** The boards to draw from, in equal shares. */
  readonly boards: readonly Choices[];
  /** The length of best play, by both sides, from the puzzle to the end of the game. */
  readonly lengths: Readonly<Record<Grade, readonly [least: number, most: number]>>;
  /** How far, in the game's score, the answer must stand above the best wrong move. */
  readonly leastGap: number;
  /** Where a game can end early, positions before this many moves take too long to prove. */
  readonly fewestMovesPlayed?: number;
  /** Reasons that would teach nothing. An answer that the engine can give no better one for makes no puzzle. */
  readonly emptyReasons?: readonly MessageCode[];
}

const RECIPES: Readonly<Partial<Record<GameId, Recipe>>> = {
  filler: {
    boards: [{ preset: 'advanced' }, { preset: 'classic' }],
    lengths: { easy: [2, 6], medium: [7, 10], hard: [11, 15] },
    leastGap: 2,
    emptyReasons: ['reason-keeps-level', 'reason-heads-for-lead', 'reason-limits-loss'],
  },
  reversi: {
    boards: [{ shape: 'hex' }, { shape: 'square' }],
    lengths: { easy: [3, 5], medium: [6, 7], hard: [8, 10] },
    leastGap: 3,
    emptyReasons: ['reason-flips', 'reason-keeps-moves'],
  },
  connect4: {
    boards: [{}],
    lengths: { easy: [3, 3], medium: [5, 7], hard: [9, 13] },
    leastGap: 1,
    fewestMovesPlayed: 18,
  },
};

export const STOCKED_GAME_IDS = GAME_IDS.filter((gameId) => gameId in RECIPES);

export function recipeOf(gameId: GameId): Recipe {
  const recipe = RECIPES[gameId];
  if (!recipe) throw new Error(`There is no recipe for puzzles of ${gameId}.`);
  return recipe;
}

import fc from 'fast-check';
import { redeal } from '../../../../src/games/filler/deal.ts';
import { homeOf, placeOf } from '../../../../src/games/filler/grid.ts';
import { filler } from '../../../../src/games/filler/index.ts';
import { POWER_UPS } from '../../../../src/games/filler/pieces.ts';
import { inRows, range } from '../../../../src/base/arrays.ts';
import { Random } from '../../../../src/base/random.ts';
import { played, playOut } from '../../helpers.ts';

export const WITHOUT_CHANCE = ['plus', 'double', 'remove', 'skip'];

export const at = (row, column, kind) => ({ row, column, kind });

/** A game copied from a board on which each home's colour marks its blob. */
export const underway = (board, powerUps = [], moves = [], turn = 0) =>
  played(filler, { board, powerUps, underway: { turn } }, moves);

/**
 * Seat 0, in red, captures the three green cells (12, 19 and 26) with "3".
 * Seat 1, in yellow, has cells 5, 4, 11, 3, 10, 2 and 9, oldest first.
 */
export const MIDGAME = ['452222', '564222', '345645', '136456', '113564'];

/** An explicit board of any shape, with power-ups of `kinds` on about a share `density` of its cells. */
export function scatteredBoard(grid, seed, kinds, density) {
  const random = new Random(seed);
  const cells = range(grid.columns * grid.rows);
  const homes = [homeOf(grid, 0), homeOf(grid, 1)];
  const others = cells.filter((cell) => !homes.includes(cell));
  const homeColours = cells.map((cell) => 1 + homes.indexOf(cell));
  return {
    seed,
    board: inRows(redeal(grid, homeColours, others, random), grid.columns).map((row) => row.join('')),
    powerUps: others
      .filter(() => random.fraction() < density)
      .map((cell) => ({ ...placeOf(grid, cell), kind: random.pick(kinds) })),
  };
}

export const anySeed = fc.nat({ max: 2 ** 32 - 1 });

const side = fc.integer({ min: 1, max: 16 });

/** Presets, and explicit boards from two cells to the largest, bare or crowded with power-ups. */
export const anyChoices = fc.oneof(
  fc.record({ seed: anySeed, preset: fc.constantFrom('advanced', 'classic') }),
  fc
    .tuple(side, side, anySeed, fc.constantFrom(0, 0.1, 0.6))
    .filter(([columns, rows]) => columns * rows > 1)
    .map(([columns, rows, seed, density]) => scatteredBoard({ columns, rows }, seed, POWER_UPS, density)),
);

/** A game of random moves: its steps, and every state from the first to the last. */
export function randomGame(choices, seed) {
  const { start } = played(filler, choices);
  const steps = playOut(filler, start, new Random(seed));
  return { steps, states: [start, ...steps.map(({ state }) => state)] };
}

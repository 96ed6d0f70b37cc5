import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../../src/base/arrays.ts';
import { Board } from '../../../../../src/games/reversi/engine/board.ts';
import { bitOf, moveAt, rowOf, spotOf, spotsOf } from '../../../../../src/games/reversi/engine/layout.ts';
import { loadOthelloKernel } from '../../../../../src/games/reversi/engine/othello-kernel.ts';
import { positionOf } from '../../../../../src/games/reversi/engine/othello-searches.ts';
import { geometryOf } from '../../../../../src/games/reversi/geometry.ts';
import { flipsFrom } from '../../../../../src/games/reversi/rules.ts';
import { after, randomGame, rules, stateOf } from '../positions.ts';

const OUTLINES = [
  ...range(9).map((index) => ({ shape: 'hex', extent: index + 1 })),
  ...[6, 8, 10].map((extent) => ({ shape: 'square', extent })),
];

/** Any explicit board that is not over. Lopsided mixes make long runs. */
const anyState = (outline) =>
  fc
    .constantFrom('XO_', 'XOOOO_', 'XOOOOOOOOOOOO_', 'XO____')
    .chain((mix) =>
      fc.tuple(
        ...geometryOf(outline).rows.map(({ length }) =>
          fc.string({ unit: fc.noBias(fc.constantFrom(...mix)), minLength: length, maxLength: length }),
        ),
      ),
    )
    .map((board) => stateOf({ board, passing: 'forced' }))
    .filter((state) => state.turn !== null);

const cellsOn = (board, outline) =>
  spotsOf(outline).map((spot) => [0, 1].find((seat) => board.discsInRow(seat, rowOf(spot)) & bitOf(spot)) ?? null);

function expectSameMoves(board, state) {
  const spots = new Int16Array(state.cells.length);
  const placements = [...spots.subarray(0, board.listPlacements(spots, 0))].map((spot) => moveAt(state, spot));
  expect(placements).toEqual(rules.legalMoves(state).filter((move) => move !== 'pass'));
  for (const move of [...placements.slice(0, 3), ...placements.slice(-3)]) {
    const next = after(state, move);
    board.make(spotOf(state, move));
    expect(cellsOn(board, state)).toEqual(next.cells);
    expect(board.lead()).toBe(next.scores[board.turn] - next.scores[state.turn]);
    expect(board.isOver()).toBe(next.turn === null);
    board.unmake();
  }
  expect(cellsOn(board, state)).toEqual(state.cells);
}

test.each(OUTLINES)('on any $shape board of extent $extent, the fast board moves as the rules do', (outline) => {
  fc.assert(
    fc.property(anyState(outline), (state) => expectSameMoves(new Board(state), state)),
    { numRuns: 12 },
  );
});

test('the longest runs there can be are seen from both ends', () => {
  for (const middle of [`X${'O'.repeat(17)}_`, `_${'O'.repeat(17)}X`]) {
    const board = geometryOf(OUTLINES[8]).rows.map(({ length }) => (length === 19 ? middle : '_'.repeat(length)));
    const state = stateOf({ board });
    expect(rules.legalMoves(state)).toHaveLength(2);
    expectSameMoves(new Board(state), state);
  }
});

test.each([{ radius: 3, passing: 'forced' }, { size: 6 }])('it follows whole games of %j', (choices) => {
  for (const seed of range(5)) {
    const states = randomGame(choices, seed);
    const board = new Board(states[0]);
    for (const [ply, state] of states.entries()) {
      const placed = state.cells.findIndex((owner, cell) => owner !== null && states[ply - 1]?.cells[cell] === null);
      if (ply > 0) board.make(spotOf(state, geometryOf(state).names[placed] ?? 'pass'));
      expectSameMoves(board, state);
      expect(board.hashLow()).toBe(new Board(state).hashLow());
    }
  }
});

test("the kernel's bitboards place and flip as the rules do", () => {
  const kernel = loadOthelloKernel(() => {});
  const cellsOf = (bits) => range(64).filter((cell) => (bits >> BigInt(cell)) & 1n);
  fc.assert(
    fc.property(anyState({ shape: 'square', extent: 8 }), (state) => {
      const position = positionOf(state);
      const empty = range(64).filter((cell) => state.cells[cell] === null);
      const flips = (cell) => flipsFrom(state, cell, 0).sort((a, b) => a - b);
      expect(cellsOf(kernel.placementsOf(...position))).toEqual(empty.filter((cell) => flips(cell).length > 0));
      expect(empty.map((cell) => cellsOf(kernel.flips(...position, cell)))).toEqual(empty.map(flips));
    }),
  );
});

import { expect, test } from 'vitest';
import { explain } from '../../../../../src/games/reversi/engine/explain.ts';
import { stableDiscs } from '../../../../../src/games/reversi/engine/stable-discs.ts';
import { randomGame, square, stateOf } from '../positions.ts';
import { say } from '../../../../words.ts';
import { UNPROVEN } from '../../../../../src/games/move-value.ts';

const estimate = (move) => ({ move, ...UNPROVEN, estimate: 1, chances: 0.6, line: [move] });
const forWhite = (rows) => square(rows, { turn: 1 });

test.each([
  ['Takes the corner', square(['_OX', '', '__XO']), 'a1'],
  ['Leaves White nowhere to place', square(['XO', '', '', '', '', 'XO']), 'c1'],
  ['Ends the game while ahead', square(['XO']), 'c1'],
  [
    'Is the only placement that keeps White out of the corners',
    square(['OOO_X', '_OOXO', 'XOOO', '_XOXX', '_OO', '__OX']),
    'a2',
  ],
  ['Makes 2 more discs safe for good', forWhite(['', '_X__X', '__XXX', '__OOX', 'OOOXX', 'OOO_X']), 'd6'],
  ['Takes the last empty cell in its area', forWhite(['_X_XXX', 'OXXO', 'XXOXO', '_XOO_O', '__O', '__O']), 'c1'],
  ['Leaves Black as few moves as can be', forWhite(['', '', '_XXX', '__XO']), 'b2'],
  ['Flips only discs that touch no empty cell', forWhite(['_X', '_XX_X', '__OXX', '__OOX', 'OOOXX', 'OOO_X']), 'd2'],
  ['Takes a cell before White can', square(['', '', '__OX', '__OXX', 'OOOXO', '_XO']), 'e6'],
  ['Keeps 4 moves in hand', square(['', '_O', '_XOX', '__XO']), 'b1'],
  ['Flips 3 discs', square(['OX', '_OX_X', '__OXX', '__OOX', 'OOOXX', 'OOO_X']), 'b3'],
  ['Keeps White out of the corner', square(['', '_X', '_XO', '', '__XO']), 'd3'],
  ['Places a disc that can never be flipped', stateOf({ radius: 2 }), '1,-2'],
  ['Leaves White only 3 moves', stateOf({ size: 8 }), 'f5'],
  ['Leaves Black only 3 moves', stateOf({ size: 8, passing: 'free' }, 'pass'), 'f4'],
  ['Threatens a corner', square(['', '_O', '___OX', '', '__OX', '', '__OX'], {}, 8), 'c3'],
  ["Cuts White's moves from 6 to 4", stateOf({}), '1,-2'],
  ["Raises White's moves from 3 to 4", stateOf({ size: 8 }, 'f5'), 'd6'],
  ['Waits, and so opens nothing new to White', stateOf({}), 'pass'],
  ['Has nowhere to place', square(['OX']), 'pass'],
])('%s', (reason, state, move) => {
  expect(say(explain(state, estimate(move)))).toBe(reason);
});

test('a move that opens a corner is still told by what speaks for it', () => {
  expect(say(explain(square(['', '__OX', '__O']), estimate('b2')))).toBe('Leaves White only 3 moves');
});

test('a corner in the expected line is a reason only if the mover gets it first', () => {
  const reasonFor = (...line) => say(explain(stateOf({ size: 8 }), { ...estimate('f5'), line: ['f5', ...line] }));
  expect(reasonFor('f6', 'e6', 'g7', 'h8')).toBe('Heads for a corner');
  expect(reasonFor('f6', 'e6', 'a1', 'h8')).toBe('Leaves White only 3 moves');
});

test('a proof is the reason only when the board shows no better one, and a loss never is', () => {
  const proven = (state, move, bounds) => say(explain(state, { ...estimate(move), ...bounds }));
  const plain = square(['', '_O', '_XOX', '__XO']);
  expect(proven(stateOf({ size: 8 }), 'f5', { lower: 6, upper: 6 })).toBe('Leaves White only 3 moves');
  expect(proven(plain, 'b1', { lower: 1 })).toBe('Wins with best play');
  expect(proven(plain, 'b1', { lower: 0, upper: 0 })).toBe('Draws with best play');
  expect(proven(plain, 'b1', { lower: -4, upper: -4 })).toBe('Keeps 4 moves in hand');
});

test.each([{ size: 6 }, { radius: 3 }])('on %j, a disc called safe for good never flips', (choices) => {
  const states = randomGame(choices, 1);
  for (const [ply, state] of states.entries()) {
    const stable = [...stableDiscs(state, 0)];
    expect(stable.filter((cell) => states.slice(ply).some(({ cells }) => cells[cell] !== 0))).toEqual([]);
  }
  expect(stableDiscs(states.at(-1), 0).size).toBeGreaterThan(0);
});

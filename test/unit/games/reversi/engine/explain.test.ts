import { expect, test } from 'vitest';
import { explain } from '../../../../../src/games/reversi/engine/explain.ts';
import { square, stateOf } from '../positions.ts';
import { say } from '../../../../words.ts';
import { UNPROVEN } from '../../../../../src/games/move-value.ts';

const estimate = (move) => ({ move, ...UNPROVEN, estimate: 1, chances: 0.6, line: [move] });

test.each([
  ['Takes the corner', square(['_OX', '', '__XO']), 'a1'],
  ['Leaves White nowhere to place', square(['XO', '', '', '', '', 'XO']), 'c1'],
  ['Opens a corner to White', square(['', '__OX', '__O']), 'b2'],
  ['Keeps White out of the corner', square(['', '_X', '_XO', '', '__XO']), 'd3'],
  ['Places a disc that can never be flipped', stateOf({ radius: 2 }), '1,-2'],
  ['Leaves White only 3 moves', stateOf({ size: 8 }), 'f5'],
  ['Leaves Black only 3 moves', stateOf({ size: 8, passing: 'free' }, 'pass'), 'f4'],
  ['Threatens a corner', square(['', '_O', '___OX', '', '__OX', '', '__OX'], {}, 8), 'c3'],
  ["Cuts White's moves from 6 to 4", stateOf({}), '1,-2'],
  ['Flips 1 disc and leaves Black 5 moves', stateOf({ size: 8 }, 'f5'), 'd6'],
  ['Hands the move to White', stateOf({}), 'pass'],
  ['Has nowhere to place', square(['OX']), 'pass'],
])('%s', (reason, state, move) => {
  expect(say(explain(state, estimate(move)))).toBe(reason);
});

test('a proof is the reason, but a move that is only known to lose is told by what it does', () => {
  const state = stateOf({ size: 8 });
  const proven = (bounds) => say(explain(state, { ...estimate('f5'), ...bounds }));
  expect(proven({ lower: 6, upper: 6 })).toBe('Wins by 6');
  expect(proven({ lower: 1 })).toBe('Wins with best play');
  expect(proven({ upper: -1 })).toBe('Leaves White only 3 moves');
});

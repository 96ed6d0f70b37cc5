import { expect, test } from 'vitest';
import { captureMost } from '../../../../../src/games/reversi/engine/capture-most.ts';
import { geometryOf } from '../../../../../src/games/reversi/geometry.ts';
import { rules, square, stateOf } from '../positions.ts';

function hex(discs) {
  const { rows, names } = geometryOf({ shape: 'hex', extent: 3 });
  return stateOf({ board: rows.map((row) => row.map((cell) => discs[names[cell]] ?? '_').join('')) });
}

test('it takes the most discs, wherever they are', () => {
  expect(captureMost(square(['XO', '', 'XOO']), 0)).toBe('d3');
});

test('on a square board a tie goes to the top row, then to the left', () => {
  expect(captureMost(square(['___XO', '', 'XO']), 0)).toBe('f1');
  expect(captureMost(square(['_OXO']), 0)).toBe('a1');
});

test.each([
  ['the smallest r', { '0,0': 'X', '1,-1': 'O', '0,1': 'O' }, ['2,-2', '0,2'], '2,-2'],
  ['the q nearest 0', { '-1,1': 'X', '-2,1': 'O', '0,1': 'O' }, ['-3,1', '1,1'], '1,1'],
  ['the smallest q', { '0,1': 'X', '-1,1': 'O', '1,1': 'O' }, ['-2,1', '2,1'], '-2,1'],
])('on hex a tie goes to %s', (_, discs, tied, move) => {
  expect(rules.legalMoves(hex(discs))).toEqual([...tied, 'pass']);
  expect(captureMost(hex(discs), 0)).toBe(move);
});

test('it passes only with nowhere to place', () => {
  expect(captureMost(square(['OX'], { passing: 'free' }), 0)).toBe('pass');
  expect(captureMost(square(['OX'], { passing: 'free' }), 1)).toBe('c1');
});

import { expect, test } from 'vitest';
import { cellAfterKey, squareLayout } from '../../../../src/renderer/boards/layout.ts';
import { layoutOf } from '../../../../src/renderer/boards/reversi/layout.ts';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'];

test('keys move about a square board, and stop at its edges', () => {
  const layout = squareLayout(5, 3, 0);
  expect(KEYS.map((key) => cellAfterKey(layout, 7, key))).toEqual([6, 8, 2, 12, 5, 9]);
  expect(KEYS.map((key) => cellAfterKey(layout, 0, key))).toEqual([0, 1, 0, 5, 0, 4]);
  expect(cellAfterKey(layout, 0, 'Tab')).toBeNull();
});

test('on a hex board Down keeps to a column, and Up undoes it', () => {
  const layout = layoutOf({ shape: 'hex', extent: 3 });
  const walk = (cell, keys) => keys.reduce((from, key) => cellAfterKey(layout, from, key), cell);
  const centre = 18;
  expect(layout.centres[walk(centre, ['ArrowDown', 'ArrowDown'])].x).toBe(layout.centres[centre].x);
  expect(walk(centre, ['ArrowDown', 'ArrowUp'])).toBe(centre);
  expect(walk(centre, ['ArrowUp', 'ArrowDown'])).toBe(centre);
});

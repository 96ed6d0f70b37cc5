import { expect, test } from 'vitest';
import { blobPath } from '../../../../../src/renderer/boards/filler/blob-path.ts';

/** The tips of each loop's corners, on a board of 3 by 3. */
const loopsRound = (cells) =>
  blobPath({ columns: 3, rows: 3 }, cells)
    .split('Z')
    .filter(Boolean)
    .map((loop) => Array.from(loop.matchAll(/Q(\d+ \d+)/g), ([, tip]) => tip));

test('a run of cells has four corners, inside its edge', () => {
  expect(loopsRound([0, 1])).toEqual([['194 6', '194 94', '6 94', '6 6']]);
});

test('a hole gets a loop of its own, outside the hole', () => {
  expect(loopsRound([0, 1, 2, 3, 5, 6, 7, 8])[1]).toEqual(['206 206', '206 94', '94 94', '94 206']);
});

test('cells that meet only at a corner are not joined there', () => {
  expect(loopsRound([0, 1, 2, 3, 5, 6, 7]).map((loop) => loop.length)).toEqual([10]);
});

import { expect, test } from 'vitest';
import { reversi } from '../../../../src/games/reversi/index.ts';
import { validate } from '../../../../src/base/validate.ts';
import { setupOf } from '../../helpers.ts';
import { say } from '../../../words.ts';

const TINY = ['XO', '___', '__'];

test.each([
  [{}, { shape: 'hex', radius: 5, passing: 'free' }],
  [{ shape: 'square' }, { shape: 'square', size: 8, passing: 'forced' }],
  [
    { size: 6, passing: 'free' },
    { shape: 'square', size: 6, passing: 'free' },
  ],
  [{ board: TINY }, { shape: 'hex', radius: 1, passing: 'free', board: TINY, turn: 0 }],
])('%j is completed', (choices, setup) => {
  expect(setupOf(reversi, choices)).toEqual(setup);
});

test.each([
  [{ radius: 0 }, /radius.*1.*9/],
  [{ radius: 2.5 }, /radius/],
  [{ size: 7 }, /size must be 6, 8 or 10/],
  [{ shape: 'round' }, /"hex" or "square"/],
  [{ passing: 'never' }, /"free" or "forced"/],
  [{ shape: 'hex', size: 8 }, /takes a radius, not a size/],
  [{ shape: 'square', radius: 3 }, /takes a size, not a radius/],
  [{ turn: 1 }, /only be given with a board/],
  [{ board: ['X?', '___', '__'] }, /only X, O and _/],
  [{ board: ['XO', '__', '__'] }, /Row 2 of the board has 2 cells, and needs 3/],
  [{ board: TINY, radius: 2 }, /has 3 rows, and needs 5/],
])('%j is refused with its cause', (choices, cause) => {
  expect(say(validate(reversi.setupSchema, choices).error)).toMatch(cause);
});

import { expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { DAY_MS } from '../../../../src/base/days.ts';
import { timeGoneAt } from '../../../../src/main/data/time-gone.ts';

it.each([
  ['a right clock, looked at daily', range(32), 30],
  ['a right clock, looked at monthly', [0, 30, 60], 30],
  ['a clock that was years behind', [-9000, 0, 1, 2], 1],
  ['a clock that is put right by way of the wrong year', [-9000, -365, 0], 0],
  ['a clock that is put right by way of the wrong month', [-9000, -31, 0], 0],
  ['a clock that was a month behind', [-31, 0, 1], 1],
  ['a clock that is years ahead for one start', [0, 1, 2, 9000, 3, 4, 5], 2],
  ['a clock that forgets the date at every start', [0, -9000, 0, -9000, 0, -9000, 0], 0],
])('counts no more days than have passed, by %s', (_clock, [first, ...looks], days) => {
  const start = { goneMs: 0, doubtedMs: 0, countedAt: first * DAY_MS };
  expect(looks.reduce((time, day) => timeGoneAt(time, day * DAY_MS), start).goneMs).toBe(days * DAY_MS);
});

import { expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { lessonsIn } from '../../../../src/features/coach/summary.ts';
import { mistakesIn, scheduleAfter } from '../../../../src/features/puzzles/puzzles.ts';
import { fell } from '../coach/made-up.ts';

const fault = (cost, theme?, sight = 1) => ({
  ...fell(0, 0.9, 0.9 - cost),
  lesson: { finding: theme ? { theme, sight } : null },
});

it('a puzzle rests longer after each solve in a row, and ten minutes after a miss', () => {
  expect([0, 1, 2, 9].map((solved) => scheduleAfter(solved, true, 0).dueAt / DAY_MS)).toEqual([1, 3, 7, 180]);
  expect(scheduleAfter(4, false, 0)).toEqual({ solvedInARow: 0, dueAt: 600_000 });
});

it('lessons are three at most: those in plain sight first, then the costliest, and each theme once', () => {
  const review = [
    fault(0.8, 'parity', 6),
    fault(0.2, 'edges'),
    fault(0.3, 'corners'),
    fault(0.25, 'corners'),
    fault(0.9),
    fault(0.5, 'stable', 5),
  ];
  expect(lessonsIn(review, 0)).toEqual([2, 1, 0]);
  expect(lessonsIn(review, 1)).toEqual([]);
});

it('faults that nobody could have seen give way to any other, and else to the nearest of them', () => {
  const far = [fault(0.9), fault(0.8, 'odd-even', 18), fault(0.5, 'stacked', 11)];
  expect(lessonsIn([...far, fault(0.2, 'centre', 4)], 0)).toEqual([3]);
  expect(lessonsIn(far, 0)).toEqual([2]);
});

it('a fault without a theme, one out of sight, or an inaccuracy, can be a lesson and never a puzzle', () => {
  for (const review of [[fault(0.5)], [fault(0.5, 'odd-even', 18)], [fault(0.07, 'edges')]])
    expect([lessonsIn(review, 0), mistakesIn(review, 0)]).toEqual([[0], []]);
  expect(mistakesIn([fault(0.12, 'edges')], 0)).toEqual([0]);
});

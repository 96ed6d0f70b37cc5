import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { goalOf, mistakesIn, scheduleAfter, solves, whyNot } from '../../../../src/features/puzzles/puzzles.ts';
import { summariseMargin } from '../../../../src/games/move-value.ts';
import { say } from '../../../words.ts';
import { estimate, fell, proven, SCORED } from '../coach/made-up.ts';

const solvers = (values) => values.map(({ move }) => solves(SCORED, { turn: 0 }, move, { values }));

describe('a puzzle', () => {
  it('is solved by any move that keeps the proven result', () => {
    const values = [proven('a', 8), proven('b', 2), proven('c', 0), proven('d', -2)];
    expect(solvers(values)).toEqual([true, true, false, false]);
    expect([goalOf(values), goalOf(values.slice(2))]).toEqual(['win', 'draw']);
  });

  it('asks for a better move where the mistake gave away only points', () => {
    const values = [proven('a', 30), proven('b', 2)];
    expect([solvers(values), goalOf(values, values[1])]).toEqual([[true, false], 'improve']);
  });

  it('is solved by any estimate within five points of the best', () => {
    const values = [estimate('a', 0.6), estimate('b', 0.56), estimate('c', 0.54)];
    expect(solvers(values)).toEqual([true, true, false]);
    expect(goalOf(values)).toBe('improve');
  });

  it('rests longer after each solve, and starts again after a miss', () => {
    const restDays = [0, 1, 2, 3, 4, 5, 6].map((solved) => scheduleAfter(solved, true, 0).dueAt / DAY_MS);
    expect(restDays).toEqual([1, 3, 7, 21, 60, 180, 180]);
    expect(scheduleAfter(4, false, 1000)).toEqual({ solvedInARow: 0, dueAt: 601_000 });
  });

  it("is made of a seat's three costliest mistakes, and never of an inaccuracy", () => {
    const losing = (seat, drop) => fell(seat, 0.9, 0.9 - drop);
    const review = [losing(0, 0.12), losing(1, 0.07), losing(0, 0.5), losing(1, 0.11), losing(0, 0.2), losing(0, 0.3)];
    expect(mistakesIn(review, 0)).toEqual([2, 5, 4]);
    expect(mistakesIn(review, 1)).toEqual([3]);
  });
});

it.each([
  [44, 'Wins by 44'],
  [0, 'Draws'],
  [-3, 'Loses by 3'],
])('a miss worth %i is told by its own value', (score, value) => {
  const summary = summariseMargin({ lower: score, upper: score });
  expect(say(whyNot({ label: 'f8', summary }))).toBe(`There is better than f8 (${value}). Try another move.`);
});

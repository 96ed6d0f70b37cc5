import { describe, expect, it } from 'vitest';
import { accuracyOf, outlooksOf, turningPoint } from '../../../../src/features/coach/summary.ts';
import { estimate, fell, judgeAmong, proven } from './made-up.ts';

const sound = (seat, chances = 0.5) => fell(seat, chances, chances);
const forced = (seat) => judgeAmong([estimate('pass', 0.5)], 'pass', { seat });

describe('accuracy', () => {
  it('is whole for best moves, and halves with each 15 points lost', () => {
    const review = [sound(0), fell(1, 0.5, 0.35)];
    expect(accuracyOf(review, 0)).toBe(1);
    expect(accuracyOf(review, 1)).toBeCloseTo(0.5);
  });

  it('leaves out forced moves', () => {
    expect(accuracyOf([forced(0), fell(0, 0.5, 0.35), forced(1)], 0)).toBeCloseTo(0.5);
    expect(accuracyOf([forced(1)], 1)).toBeNull();
  });

  it('counts the points that are given away in a game that is lost already', () => {
    const careless = judgeAmong([proven('a', -4), proven('b', -16)], 'b');
    expect(accuracyOf([null, careless], 0)).toBeCloseTo(Math.SQRT1_2);
  });

  it('does not let nine easy moves hide a lost game', () => {
    const review = [...Array.from({ length: 9 }, () => sound(0)), fell(0, 1, 0)];
    expect(accuracyOf(review, 0)).toBeCloseTo((0.91 + 10 / 19) / 2);
  });
});

it('gives each position the value of the move that led to it, from either side', () => {
  const review = [null, fell(1, 0.75, 0.5), judgeAmong([proven('a', 6), proven('b', 2)], 'b')];
  expect(outlooksOf(review, 1).map((outlook) => outlook?.chances)).toEqual([undefined, 0.75, 0.5, 0]);
  expect(outlooksOf(review, 0)[1]).toMatchObject({ chances: 0.25, isResultProven: false });
  expect(outlooksOf(review, 1)[3]).toEqual({ chances: 0, isResultProven: true, margin: -2, isMarginProven: true });
});

describe('the turning point', () => {
  const swings = [fell(0, 0.9, 0.1), fell(1, 0.9, 0.4), fell(0, 0.6, 0.35), sound(1, 0.65), fell(0, 0.35, 0.25)];

  it('is the loser’s costliest fault since they last stood level', () => {
    expect(turningPoint(swings, 1)).toBe(2);
  });

  it('is the costliest of all if nobody lost', () => {
    expect(turningPoint(swings, 'draw')).toBe(0);
    expect(turningPoint(swings, null)).toBe(0);
  });

  it('is found for a loser who never stood level', () => {
    expect(turningPoint([fell(0, 0.4, 0.1), sound(1, 0.9)], 1)).toBe(0);
  });

  it('is never in a game that was lost already', () => {
    expect(turningPoint([judgeAmong([proven('a', -4), proven('b', -40)], 'b')], 1)).toBeNull();
  });

  it('is never the winner’s', () => {
    expect(turningPoint([sound(0), fell(1, 0.9, 0.6)], 1)).toBeNull();
  });
});

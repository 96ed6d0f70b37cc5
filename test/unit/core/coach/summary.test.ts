import { describe, expect, it } from 'vitest';
import { judge } from '../../../../src/core/coach/review.ts';
import { accuracyOf, outlookBefore, turningPoint } from '../../../../src/core/coach/summary.ts';
import { estimate, fell } from './made-up.ts';

const sound = (seat, chances = 0.5) => fell(seat, chances, chances);
const forced = (seat) => judge({ seat, move: 'pass' }, [estimate('pass', 0.5)]);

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

  it('does not let nine easy moves hide a lost game', () => {
    const review = [...Array.from({ length: 9 }, () => sound(0)), fell(0, 1, 0)];
    expect(accuracyOf(review, 0)).toBeCloseTo((0.91 + 10 / 19) / 2);
  });
});

it('gives chances from either side', () => {
  expect(outlookBefore(sound(1, 0.75), 1)).toEqual({ chances: 0.75, isProven: false });
  expect(outlookBefore(sound(1, 0.75), 0).chances).toBe(0.25);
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

  it('is never the winner’s', () => {
    expect(turningPoint([sound(0), fell(1, 0.9, 0.6)], 1)).toBeNull();
  });
});

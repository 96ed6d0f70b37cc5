import { DAY_MS } from '../../base/days.ts';
import type { Seat } from '../../games/seats.ts';
import type { Theme } from '../../games/themes.ts';
import type { Review } from '../coach/review.ts';
import { lessonsIn } from '../coach/summary.ts';
import { FAR_SIGHT } from '../coach/verdict.ts';

/** A user's own mistakes, or the stock puzzles of a theme. The names are stored. */
export type Deck = 'mistakes' | Theme;

/** The course begins with the rules, and then has a chapter for each theme. */
export type ChapterId = 'basics' | Theme;

const RETRY_MS = 10 * 60 * 1000;
/** After the first solve in a row, the second, and so on. */
const REST_DAYS = [1, 3, 7, 21, 60, 180];

export interface Schedule {
  readonly solvedInARow: number;
  /** In milliseconds since 1970. */
  readonly dueAt: number;
}

export function scheduleAfter(solvedBefore: number, isSolved: boolean, now: number): Schedule {
  if (!isSolved) return { solvedInARow: 0, dueAt: now + RETRY_MS };
  const days = REST_DAYS[Math.min(solvedBefore, REST_DAYS.length - 1)];
  return { solvedInARow: solvedBefore + 1, dueAt: now + days * DAY_MS };
}

/** The plies of those lessons of `seat` that come back as puzzles: they have a theme, can be seen, and matter. */
export const mistakesIn = (review: Review, seat: Seat): number[] =>
  lessonsIn(review, seat).filter(
    (ply) => (review[ply]?.lesson?.finding?.sight ?? Infinity) <= FAR_SIGHT && review[ply]?.verdict !== 'inaccuracy',
  );

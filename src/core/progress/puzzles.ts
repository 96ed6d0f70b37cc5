import { type MoveValue, provenOutcome } from '../../games/move-value.ts';
import { GRADES } from '../../games/puzzles.ts';
import type { Seat } from '../../games/seats.ts';
import { lossOf, type Review } from '../coach/review.ts';
import { isFault, verdictOn } from '../coach/verdict.ts';
import { DAY_MS } from './days.ts';

/** A user's own mistakes, and each grade of the stock puzzles. The names are stored. */
export const DECKS = ['mistakes', ...GRADES] as const;
export type Deck = (typeof DECKS)[number];

/** More than these from one game would bury its lessons. */
const MISTAKES_PER_GAME = 3;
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

/** Any move that a review would not fault solves a puzzle. Where values are proven, that is any that keeps the result. */
export const solves = (answer: MoveValue, values: readonly MoveValue[]): boolean => !isFault(verdictOn(answer, values));

/** Where `seat` made its costliest mistakes and blunders, as the number of moves played before each. */
export function mistakesIn(review: Review, seat: Seat): number[] {
  return [...review.keys()]
    .filter((ply) => review[ply].seat === seat && ['mistake', 'blunder'].includes(review[ply].verdict))
    .sort((a, b) => lossOf(review[b]) - lossOf(review[a]))
    .slice(0, MISTAKES_PER_GAME);
}

/** What the solver is asked to find. */
export type Goal = 'win' | 'draw' | 'improve';

export function goalOf([best]: readonly MoveValue[]): Goal {
  const outcome = provenOutcome(best);
  if (outcome === null) return 'improve';
  return outcome === 'win' ? 'win' : 'draw';
}

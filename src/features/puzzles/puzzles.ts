import { message, type Message } from '../../base/message.ts';
import type { Game, GameState } from '../../games/game.ts';
import { type MoveValue, provenOutcome } from '../../games/move-value.ts';
import { GRADES } from '../../games/puzzles.ts';
import type { Seat } from '../../games/seats.ts';
import type { Valuation } from '../coach/analysis.ts';
import { judgedIn, type Review } from '../coach/review.ts';
import { isFault, judgeMove, type Verdict } from '../coach/verdict.ts';
import { DAY_MS } from '../../base/days.ts';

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

/** Any move that a review would not fault solves a puzzle. */
export const solves = (game: Game, state: GameState, move: string, valuation: Valuation): boolean =>
  !isFault(judgeMove(game, state, move, valuation).verdict);

export const makesPuzzle = (verdict: Verdict): boolean => verdict === 'mistake' || verdict === 'blunder';

/** Where `seat` made its costliest mistakes and blunders, as the number of moves played before each. */
export function mistakesIn(review: Review, seat: Seat): number[] {
  return judgedIn(review)
    .filter((judged) => judged.seat === seat && makesPuzzle(judged.verdict))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MISTAKES_PER_GAME)
    .map(({ ply }) => ply);
}

/** What the solver is asked to find. */
export type Goal = 'win' | 'draw' | 'improve';

/** `played` is an own mistake. If it had the best result too, it was points that it gave away. */
export function goalOf([best]: readonly MoveValue[], played?: MoveValue): Goal {
  const outcome = provenOutcome(best);
  return outcome === null || outcome === 'loss' || (played && provenOutcome(played) === outcome) ? 'improve' : outcome;
}

/** It quotes the move's own value, so it cannot disagree with the solution: a miss may well win, by less. */
export const whyNot = ({ label, summary }: { label: Message; summary: Message }): Message =>
  message('puzzles-miss', { move: label, value: summary });

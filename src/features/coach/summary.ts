// What a review comes to: its lessons, its figures and its turning point.
import { isExact, type MoveValue, provenOutcome } from '../../games/move-value.ts';
import { opponentOf, type Seat, type Winner } from '../../games/seats.ts';
import { type JudgedMove, judgedIn, playedValue, type Review } from './review.ts';
import { FAR_SIGHT, isFault, PLAIN_SIGHT } from './verdict.ts';

/** More than these from one game would bury one another. */
const MOST_LESSONS = 3;
/** A move of this cost scores half. */
const HALVING_COST = 0.15;
/** A slower win costs nothing, and is still not the best move. */
const MOST_UNLESS_BEST = 0.95;
/** Keeps one lost game from making the harmonic mean nothing. */
const LEAST = 0.1;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function accuracyOfMove(judged: JudgedMove): number {
  if (judged.verdict === 'best') return 1;
  return Math.max(LEAST, Math.min(MOST_UNLESS_BEST, 0.5 ** (judged.cost / HALVING_COST)));
}

/**
 * From 0 to 1, or null for a player who never had a choice.
 * Half of it is a harmonic mean, so that many easy moves cannot hide one blunder.
 */
export function accuracyOf(review: Review, seat: Seat): number | null {
  const scores = judgedIn(review)
    .filter((judged) => judged.seat === seat && judged.verdict !== 'forced')
    .map(accuracyOfMove);
  return scores.length === 0 ? null : (mean(scores) + 1 / mean(scores.map((score) => 1 / score))) / 2;
}

/** How one player stands, with best play from here. */
export interface Outlook {
  readonly chances: number;
  readonly isResultProven: boolean;
  /** The final margin, in a game that keeps a score. */
  readonly margin: number;
  readonly isMarginProven: boolean;
}

function outlookOf(value: MoveValue, isOwn: boolean): Outlook {
  return {
    chances: isOwn ? value.chances : 1 - value.chances,
    isResultProven: provenOutcome(value) !== null,
    margin: isOwn ? value.estimate : 0 - value.estimate,
    isMarginProven: isExact(value),
  };
}

/**
 * How `seat` stood after each number of moves, from none to all; null where that is not known. It is the value of the
 * move just made, the one that its verdict gives. Before the first judged move, it is that of the best one.
 */
export function outlooksOf(review: Review, seat: Seat): (Outlook | null)[] {
  return [null, ...review].map((last, ply) => {
    if (last) return outlookOf(playedValue(last), last.seat === seat);
    const next = review.at(ply);
    return next ? outlookOf(next.values[0], next.seat === seat) : null;
  });
}

/**
 * The index of the move that decided a game, or null if none did: the loser's costliest fault since they last stood
 * level, or failing that, of the whole game. Without a loser it is anybody's costliest. Of equals, the later.
 */
export function turningPoint(review: Review, winner: Winner | null): number | null {
  const loser = winner === null || winner === 'draw' ? null : opponentOf(winner);
  const moves = judgedIn(review).filter(({ seat }) => loser === null || seat === loser);
  const faults = moves.filter(({ verdict }) => isFault(verdict));
  const lastLevel = loser === null ? undefined : moves.findLast(({ values }) => values[0].chances >= 0.5);
  const since = faults.filter(({ ply }) => ply >= (lastLevel?.ply ?? 0));
  // A fault in a game that was proven lost already decided nothing.
  const candidates = (since.length > 0 ? since : faults).filter(({ values }) => provenOutcome(values[0]) !== 'loss');
  return candidates.toSorted((a, b) => a.cost - b.cost).at(-1)?.ply ?? null;
}

/**
 * The plies that `seat` can learn most from: those in plain sight first, then the costliest, and each theme once.
 * A fault that nobody could have seen, or that has no theme, is a lesson only for want of any other.
 */
export function lessonsIn(review: Review, seat: Seat): number[] {
  const faults = judgedIn(review)
    .filter((judged) => judged.seat === seat && judged.lesson)
    .map(({ ply, cost, verdict, lesson }) => {
      const { theme, sight = Infinity } = lesson?.finding ?? {};
      return { ply, cost, theme, sight, isPlain: verdict !== 'inaccuracy' && sight <= PLAIN_SIGHT };
    })
    .sort((a, b) => Number(b.isPlain) - Number(a.isPlain) || b.cost - a.cost);
  const seen = faults.filter(({ sight }) => sight <= FAR_SIGHT);
  const distinct = seen.filter((fault) => fault === seen.find(({ theme }) => theme === fault.theme));
  const nearest = faults.toSorted((a, b) => a.sight - b.sight).slice(0, 1);
  return (distinct.length > 0 ? distinct.slice(0, MOST_LESSONS) : nearest).map(({ ply }) => ply);
}

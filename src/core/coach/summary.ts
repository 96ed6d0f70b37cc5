// What a review comes to: the figures and the moment that a player is shown first.
import { opponentOf, type Seat, type Winner } from '../../games/seats.ts';
import { isOutcomeProven } from './analysis.ts';
import { type JudgedMove, lossOf, type Review } from './review.ts';
import { isFault } from './verdict.ts';

/** A move that gives away this much of the winning chances scores half. */
const HALVING_LOSS = 0.15;
/** A slower win or a narrower one costs no chances, and is still not the best move. */
const MOST_UNLESS_BEST = 0.95;
/** Keeps one lost game from making the harmonic mean nothing. */
const LEAST = 0.1;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function accuracyOfMove(judged: JudgedMove): number {
  if (judged.verdict === 'best') return 1;
  return Math.max(LEAST, Math.min(MOST_UNLESS_BEST, 0.5 ** (lossOf(judged) / HALVING_LOSS)));
}

/**
 * From 0 to 1, or null for a player who never had a choice.
 * Half of it is a harmonic mean, so that many easy moves cannot hide one blunder.
 */
export function accuracyOf(review: Review, seat: Seat): number | null {
  const scores = review.filter((judged) => judged.seat === seat && judged.verdict !== 'forced').map(accuracyOfMove);
  return scores.length === 0 ? null : (mean(scores) + 1 / mean(scores.map((score) => 1 / score))) / 2;
}

export interface Outlook {
  readonly chances: number;
  readonly isProven: boolean;
}

/** How `seat` stood with best play, just before a move. */
export function outlookBefore({ seat: mover, values }: JudgedMove, seat: Seat): Outlook {
  const { chances } = values[0];
  return { chances: mover === seat ? chances : 1 - chances, isProven: isOutcomeProven(values) };
}

/**
 * The index of the move that decided a game, or null if none did: the loser's costliest fault since they last stood
 * level, or failing that, of the whole game. Without a loser it is anybody's costliest. Of equals, the later.
 */
export function turningPoint(review: Review, winner: Winner | null): number | null {
  const loser = winner === null || winner === 'draw' ? null : opponentOf(winner);
  const faults = [...review.keys()].filter(
    (ply) => isFault(review[ply].verdict) && (loser === null || review[ply].seat === loser),
  );
  const lastLevel = review.findLastIndex((judged) => loser === judged.seat && judged.values[0].chances >= 0.5);
  const since = faults.filter((ply) => ply >= lastLevel);
  const candidates = since.length > 0 ? since : faults;
  return candidates.toSorted((a, b) => lossOf(review[a]) - lossOf(review[b])).at(-1) ?? null;
}

import { message, type Message } from '../base/message.ts';

/** Beyond any game's score. It stands for a bound that is not known, since JSON cannot hold an infinity. */
export const SCORE_LIMIT = 10_000;

/** What is proven of a score: it is at least `lower` and at most `upper`. In the units of `Solution.score`. */
export interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

export const UNPROVEN: Bounds = { lower: -SCORE_LIMIT, upper: SCORE_LIMIT };

/** What an engine knows and thinks of one legal move, for the player who makes it. */
export interface MoveValue extends Bounds {
  readonly move: string;
  /** The likeliest score, within the bounds. */
  readonly estimate: number;
  /** Winning chances from 0 to 1, a draw counting half. Exactly 0, 0.5 or 1 when the outcome is proven. */
  readonly chances: number;
  /** The expected play, starting with `move`. All legal: it stops at a move that chance has a part in. */
  readonly line: readonly string[];
}

export type Outcome = 'win' | 'draw' | 'loss';

export const isExact = ({ lower, upper }: Bounds): boolean => lower === upper;

/** How the game ends with best play, if the bounds settle that. */
export function provenOutcome(bounds: Bounds): Outcome | null {
  if (bounds.lower > 0) return 'win';
  if (bounds.upper < 0) return 'loss';
  return isExact(bounds) ? 'draw' : null;
}

const PROVEN_CHANCES: Readonly<Record<Outcome, number>> = { win: 1, draw: 0.5, loss: 0 };

/** `value` with what has been proven of it, and an estimate and chances that agree with that. */
export function withBounds(value: Omit<MoveValue, keyof Bounds>, { lower, upper }: Bounds): MoveValue {
  const outcome = provenOutcome({ lower, upper });
  const estimate = Math.min(Math.max(value.estimate, lower), upper);
  const most = upper > 0 ? PROVEN_CHANCES.win : PROVEN_CHANCES.draw;
  const chances = outcome === null ? Math.min(value.chances, most) : PROVEN_CHANCES[outcome];
  return { move: value.move, lower, upper, estimate, chances, line: value.line };
}

/** For sorting. */
export const bestFirst = (a: MoveValue, b: MoveValue): number => b.chances - a.chances || b.estimate - a.estimate;

/** "Wins by 4", "Draws" or "Loses", in a game whose score is the final margin. Null for an estimate. */
export function summariseMargin(bounds: Bounds): Message | null {
  const outcome = provenOutcome(bounds);
  if (outcome === null) return null;
  if (outcome === 'draw' || !isExact(bounds)) return message(`value-${outcome}`);
  return message(`value-${outcome}-by`, { margin: Math.abs(bounds.lower) });
}

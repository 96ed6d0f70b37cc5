import type { Message } from '../../base/message.ts';
import type { Step } from '../../games/game.ts';
import { type MoveValue, provenOutcome } from '../../games/move-value.ts';
import type { Seat } from '../../games/seats.ts';
import { isOutcomeProven } from './analysis.ts';
import { chancesLost, type Verdict, verdictOn } from './verdict.ts';

export interface JudgedMove {
  readonly seat: Seat;
  readonly move: string;
  readonly verdict: Verdict;
  /** Every legal move in the position before this one was played, best first. */
  readonly values: readonly MoveValue[];
  /** What speaks for the best of them. A review from format 1 has none until it is next opened. */
  readonly reason?: Message;
}

/** One entry for each move of a game, so that entry `n` is about the position after `n` moves. */
export type Review = readonly JudgedMove[];

export const hasAllReasons = (review: Review): boolean => review.every(({ reason }) => reason);

/** The value of the move that was played. */
export function playedValue({ move, values }: Pick<JudgedMove, 'move' | 'values'>): MoveValue {
  const played = values.find((value) => value.move === move);
  if (!played) throw new Error(`The analysis left out the legal move ${move}.`);
  return played;
}

/** The winning chances that the move gave away. */
export const lossOf = (judged: JudgedMove): number => chancesLost(playedValue(judged), judged.values[0]);

export function judge({ seat, move }: Pick<Step, 'seat' | 'move'>, values: readonly MoveValue[]): JudgedMove {
  return { seat, move, values, verdict: verdictOn(playedValue({ move, values }), values) };
}

/** Whether the verdict rests on proofs alone. */
export const isVerdictProven = (judged: JudgedMove): boolean =>
  provenOutcome(playedValue(judged)) !== null && isOutcomeProven(judged.values);

import type { Message } from '../../base/message.ts';
import type { Engine, SearchContext } from '../../games/engine.ts';
import type { GameState } from '../../games/game.ts';
import { isExact, type MoveValue, provenOutcome, UNPROVEN } from '../../games/move-value.ts';

/** What an engine knows of the moves of one position. */
export interface Valuation {
  /** Every legal move, best first. */
  readonly values: readonly MoveValue[];
  /**
   * The same moves as one depth of search saw them, where proofs have since replaced some of that. A proof and an
   * estimate cannot be compared: which move was proven first is a matter of luck.
   */
  readonly estimates?: readonly MoveValue[];
}

export interface Analysis extends Valuation {
  /** What speaks for the best move: "Takes the corner". */
  readonly reason: Message;
}

/** An analysis that goes on. Every move that is only estimated has been searched `depth` plies deep, or deeper. */
export interface Progress extends Analysis {
  readonly depth: number;
}

/** `report` hears what is known each time that the search has finished another depth or proof. */
export function analysePosition(
  engine: Engine,
  state: GameState,
  context: SearchContext,
  report?: (progress: Progress) => void,
): Analysis {
  const explained = (values: MoveValue[]): Analysis => ({ values, reason: engine.explain(state, values[0]) });
  let estimates: MoveValue[] | undefined;
  let depth = 0;
  const onProof = report && ((known: MoveValue[]): void => report({ ...explained(known), depth }));
  const values = engine.analyse(state, {
    ...context,
    onProof,
    onDepth(deeper, reached) {
      [estimates, depth] = [deeper, reached];
      onProof?.(deeper);
    },
  });
  const isMixed = !areAllExact(values) && values.some(hasBounds);
  return { ...explained(values), ...(isMixed && estimates && { estimates }) };
}

const hasBounds = ({ lower, upper }: MoveValue): boolean => lower > UNPROVEN.lower || upper < UNPROVEN.upper;

export function valueOf(move: string, values: readonly MoveValue[]): MoveValue {
  const found = values.find((value) => value.move === move);
  if (!found) throw new Error(`The analysis left out the legal move ${move}.`);
  return found;
}

/** Whether more time could change nothing. */
export const areAllExact = (values: readonly MoveValue[]): boolean => values.every(isExact);

/** Whether the result with best play is proven. Short of a win, a move that is only estimated might yet do better. */
export function isOutcomeProven(values: readonly MoveValue[]): boolean {
  return provenOutcome(values[0]) === 'win' || values.every((value) => provenOutcome(value) !== null);
}

import type { Message } from '../../base/message.ts';
import type { Engine, SearchContext } from '../../games/engine.ts';
import type { GameState } from '../../games/game.ts';
import { isExact, type MoveValue, provenOutcome } from '../../games/move-value.ts';

/** What an engine makes of one position. */
export interface Analysis {
  /** Every legal move, best first. */
  readonly values: readonly MoveValue[];
  /** What speaks for the first: "Takes the corner". */
  readonly reason: Message;
}

export function analysePosition(engine: Engine, state: GameState, context: SearchContext): Analysis {
  const values = engine.analyse(state, context);
  return { values, reason: engine.explain(state, values[0]) };
}

/** Whether more time could change nothing. */
export const areAllExact = (values: readonly MoveValue[]): boolean => values.every(isExact);

/** Whether the result with best play is proven. Short of a win, a move that is only estimated might yet do better. */
export function isOutcomeProven(values: readonly MoveValue[]): boolean {
  return provenOutcome(values[0]) === 'win' || values.every((value) => provenOutcome(value) !== null);
}

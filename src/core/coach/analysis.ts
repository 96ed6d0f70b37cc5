import type { Engine, SearchContext } from '../../games/engine.ts';
import type { GameState } from '../../games/game.ts';
import type { MoveValue } from '../../games/move-value.ts';

/** What an engine makes of one position. */
export interface Analysis {
  /** Every legal move, best first. */
  readonly values: readonly MoveValue[];
  /** What speaks for the first: "Takes the corner". */
  readonly reason: string;
}

export function analysePosition(engine: Engine, state: GameState, thinking: SearchContext): Analysis {
  const values = engine.analyse(state, thinking);
  return { values, reason: engine.explain(state, values[0]) };
}

/** Whether more time could change nothing. */
export const isExact = (values: readonly MoveValue[]): boolean => values.every(({ proof }) => proof === 'score');

/** Whether the result with best play is proven. Short of a win, a move that is only estimated might yet do better. */
export function isOutcomeProven(values: readonly MoveValue[]): boolean {
  const [best] = values;
  return (best.proof !== null && best.chances === 1) || values.every(({ proof }) => proof !== null);
}

import type { Engine, SearchContext } from './engine.ts';
import type { GameState } from './game.ts';
import { type Ladder, rungOf, strengthAt } from './ladder.ts';
import type { Strength } from './levels.ts';

/** The move of a computer of any strength: a named level, or a rung of the ladder. */
export function chooseMoveAs(
  strength: Strength,
  engine: Engine,
  ladder: Ladder,
  state: GameState,
  context: SearchContext,
): string {
  const { level, rung } = strengthAt(ladder, rungOf(ladder, strength));
  if (level) return engine.chooseMove(state, level, context);
  return engine.chooseDialledMove(state, ladder.dialsFor(state)[rung - 1] ?? 0, context);
}

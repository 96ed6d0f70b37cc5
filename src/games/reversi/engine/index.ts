import type { Engine } from '../../engine.ts';
import { type ReversiState, rules } from '../rules.ts';
import { analyse } from './analyse.ts';
import { PASSES_AT_REST } from './board.ts';
import { captureMost } from './capture-most.ts';
import { explain } from './explain.ts';
import { beginnerMove, fixedDepthMove } from './levels.ts';
import { masterMove, solve } from './master.ts';
import { Tables } from './tables.ts';

/** The rest of the time is for noticing the deadline and answering. */
const THINKING_SHARE = 0.95;

/** The same position for choosing a move, without the early passes that only put the choice off. */
const settled = (state: ReversiState): ReversiState => ({
  ...state,
  passesInARow: Math.max(state.passesInARow, PASSES_AT_REST),
});

export function createReversiEngine(): Engine<ReversiState> {
  const tables = new Tables();
  return {
    chooseMove(state, level, { random, deadline }) {
      const legal = rules.legalMoves(state);
      if (legal.length === 1) return legal[0];
      if (level === 'beginner') return beginnerMove(state, { random, deadline });
      if (level === 'easy') return captureMost(state, state.turn ?? 0);
      if (level === 'master')
        return masterMove(settled(state), { random, deadline: deadline.share(THINKING_SHARE) }, tables);
      return fixedDepthMove(settled(state), level, { random, deadline });
    },

    solve: (state, deadline) => solve(settled(state), deadline, tables),
    analyse: (state, context) =>
      analyse(state, { ...context, deadline: context.deadline.share(THINKING_SHARE) }, tables),
    explain,
  };
}

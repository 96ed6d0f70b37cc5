import type { Engine } from '../../engine.ts';
import type { Deadline } from '../../search/deadline.ts';
import { PASSES_THAT_END, type ReversiState, rules } from '../rules.ts';
import { analyse } from './analyse.ts';
import { captureMost } from './capture-most.ts';
import { explain } from './explain.ts';
import { emptiesOf } from './layout.ts';
import { beginnerMove, fixedDepthMove } from './levels.ts';
import { masterMove, solve } from './master.ts';
import { dialledMove } from './rungs.ts';
import { paceOf, Search } from './search.ts';

/** The rest of the time is for noticing the deadline and answering. */
const THINKING_SHARE = 0.95;
/** The hardest endings of 24 cells take twenty times as long as most. */
const SOLVING_EFFORT = 25;

/** The same position for choosing a move, without the early passes that only put the choice off. */
const settled = (state: ReversiState): ReversiState => ({
  ...state,
  passesInARow: Math.max(state.passesInARow, PASSES_THAT_END - 2),
});

export function createReversiEngine(): Engine<ReversiState> {
  let kept: Search | undefined;
  const search = (): Search => (kept ??= new Search());
  /** For a move that must not depend on earlier ones. */
  const freshSearch = (state: ReversiState, deadline: Deadline): Search =>
    search().from(settled(state)).afresh().until(deadline);

  return {
    chooseMove(state, level, { random, deadline }) {
      const legal = rules.legalMoves(state);
      if (legal.length === 1) return legal[0];
      if (level === 'beginner') return beginnerMove(freshSearch(state, deadline), random);
      if (level === 'easy') return captureMost(state, state.turn ?? 0);
      if (level === 'master')
        return masterMove(settled(state), { random, deadline: deadline.share(THINKING_SHARE) }, search());
      return fixedDepthMove(freshSearch(state, deadline), level, random);
    },

    chooseDialledMove(state, dial, context) {
      const legal = rules.legalMoves(state);
      return legal.length === 1 ? legal[0] : dialledMove(freshSearch(state, context.deadline), dial, context);
    },

    solve: (state, deadline) => solve(settled(state), deadline, search()),
    analyse: (state, context) =>
      analyse(state, { ...context, deadline: context.deadline.share(THINKING_SHARE) }, search()),
    isSolvable: (state, solved) => emptiesOf(state) <= paceOf(state)[solved ? 'bestProvenFrom' : 'allProvenFrom'],
    solvingEffort: SOLVING_EFFORT,
    explain,
  };
}

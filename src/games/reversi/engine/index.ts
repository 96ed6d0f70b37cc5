import type { Engine } from '../../engine.ts';
import { type ReversiState, rules } from '../rules.ts';
import { analyse } from './analyse.ts';
import { AnyBoardSearches } from './any-board-searches.ts';
import { Board, PASSES_AT_REST } from './board.ts';
import { captureMost } from './capture-most.ts';
import { explain } from './explain.ts';
import { beginnerMove, fixedDepthMove } from './levels.ts';
import { masterMove, solve } from './master.ts';
import { isOthello, OthelloSearches } from './othello-searches.ts';
import { dialledMove } from './rungs.ts';
import type { Searches } from './searches.ts';

/** The rest of the time is for noticing the deadline and answering. */
const THINKING_SHARE = 0.95;
/** With so few empty cells, every move's outcome is proven in a fraction of a second. */
const SOLVABLE_EMPTIES = { othello: 20, hex: 16, square: 12 };

/** The same position for choosing a move, without the early passes that only put the choice off. */
const settled = (state: ReversiState): ReversiState => ({
  ...state,
  passesInARow: Math.max(state.passesInARow, PASSES_AT_REST),
});

export function createReversiEngine(): Engine<ReversiState> {
  // Only the kind in use is kept, so that an engine holds one set of tables.
  let searches: Searches | undefined;
  function searchesFor(state: ReversiState): Searches {
    const Kind = isOthello(state) ? OthelloSearches : AnyBoardSearches;
    if (!(searches instanceof Kind)) searches = new Kind();
    return searches;
  }

  return {
    chooseMove(state, level, { random, deadline }) {
      const legal = rules.legalMoves(state);
      if (legal.length === 1) return legal[0];
      if (level === 'beginner') return beginnerMove(state, { random, deadline });
      if (level === 'easy') return captureMost(state, state.turn ?? 0);
      if (level === 'master')
        return masterMove(settled(state), { random, deadline: deadline.share(THINKING_SHARE) }, searchesFor(state));
      return fixedDepthMove(settled(state), level, { random, deadline });
    },

    chooseDialledMove(state, dial, context) {
      const legal = rules.legalMoves(state);
      return legal.length === 1 ? legal[0] : dialledMove(settled(state), dial, context, () => searchesFor(state));
    },

    solve: (state, deadline) => solve(settled(state), deadline, searchesFor(state)),
    analyse: (state, context) =>
      analyse(state, { ...context, deadline: context.deadline.share(THINKING_SHARE) }, searchesFor(state)),
    isSolvable: (state) => new Board(state).empties() <= SOLVABLE_EMPTIES[isOthello(state) ? 'othello' : state.shape],
    explain,
  };
}

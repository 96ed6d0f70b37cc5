import type { Engine } from '../../engine.ts';
import type { FillerState } from '../state.ts';
import { analyse } from './analyse.ts';
import { Board } from './board.ts';
import { FIXED_LEVELS } from './levels.ts';
import { masterMove, solve } from './master.ts';
import { explain } from './explain.ts';
import { Tables } from './tables.ts';

export function createFillerEngine(): Engine<FillerState> {
  const tables = new Tables();
  return {
    chooseMove: (state, level, context) =>
      String(level === 'master' ? masterMove(state, context, tables) : FIXED_LEVELS[level](new Board(state), context)),
    solve: (state, deadline) => solve(state, deadline, tables),
    analyse: (state, context) => analyse(state, context, tables),
    explain,
  };
}

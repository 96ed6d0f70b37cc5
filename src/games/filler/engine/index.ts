import type { Engine } from '../../engine.ts';
import type { FillerState } from '../state.ts';
import { analyse } from './analyse.ts';
import { Board } from './board.ts';
import { explain } from './explain.ts';
import { FIXED_LEVELS } from './levels.ts';
import { masterMove, solve } from './master.ts';
import { isSolvable } from './proof.ts';
import { dialledMove } from './rungs.ts';

export function createFillerEngine(): Engine<FillerState> {
  let loaded: Board | undefined;
  const board = (): Board => (loaded ??= new Board());
  return {
    chooseMove: (state, level, context) =>
      String(
        level === 'master' ? masterMove(board(), state, context) : FIXED_LEVELS[level](board().setUp(state), context),
      ),
    chooseDialledMove: (state, dial, context) => String(dialledMove(board().setUp(state), dial, context)),
    solve: (state, deadline) => solve(board(), state, deadline),
    analyse: (state, context) => analyse(board(), state, context),
    isSolvable: (state) => isSolvable(board(), state),
    explain,
  };
}

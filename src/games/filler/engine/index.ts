import type { Engine } from '../../engine.ts';
import type { FillerState } from '../state.ts';
import { analyse } from './analysis.ts';
import { Board } from './board.ts';
import { FIXED_LEVELS } from './levels.ts';
import { masterMove, solve } from './master.ts';
import { explain } from './reasons.ts';

export const fillerEngine: Engine<FillerState> = {
  chooseMove: (state, level, thinking) =>
    String(level === 'master' ? masterMove(state, thinking) : FIXED_LEVELS[level](new Board(state), thinking)),
  solve,
  analyse,
  explain,
};

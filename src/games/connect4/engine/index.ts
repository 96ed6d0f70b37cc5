import type { Engine } from '../../engine.ts';
import { failure, ok } from '../../../base/result.ts';
import { unlessOutOfTime } from '../../search/deadline.ts';
import { COLUMN_NAMES, type Connect4State } from '../rules.ts';
import { analyse } from './analyse.ts';
import { explain } from './explain.ts';
import { readySolver } from './knowledge.ts';
import { chooseColumn } from './levels.ts';
import { Position } from './position.ts';
import { Proof } from './proof.ts';

export const connect4Engine: Engine<Connect4State> = {
  chooseMove: (state, level, thinking) => COLUMN_NAMES[chooseColumn(state, level, thinking)],

  solve(state, deadline) {
    const proof = new Proof(readySolver(), Position.of(state));
    unlessOutOfTime(() => proof.findScore(deadline));
    if (!proof.hasScore()) return failure('Time ran out before the position was solved.');
    return ok({ score: proof.least, best: COLUMN_NAMES[proof.column] });
  },

  analyse: (state, { deadline }) => analyse(state, deadline),
  explain,
};

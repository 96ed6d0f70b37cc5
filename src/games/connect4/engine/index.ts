import type { Engine } from '../../engine.ts';
import { failure, ok } from '../../../base/result.ts';
import { unlessOutOfTime } from '../../search/deadline.ts';
import { COLUMN_NAMES, type Connect4State } from '../rules.ts';
import { analyse, wholeLine } from './analyse.ts';
import { explain } from './explain.ts';
import { Tables } from './tables.ts';
import { chooseColumn } from './levels.ts';
import { Position } from './position.ts';
import { Proof } from './proof.ts';
import { dialledColumn } from './rungs.ts';

/** A position just past the book can take twenty times as long as is usual there, and must still be proven. */
const SOLVING_EFFORT = 10;

export function createConnect4Engine(): Engine<Connect4State> {
  const tables = new Tables();
  return {
    chooseMove: (state, level, context) => COLUMN_NAMES[chooseColumn(state, level, context, tables)],
    chooseDialledMove: (state, dial, context) => COLUMN_NAMES[dialledColumn(state, dial, context, tables)],

    solve(state, deadline) {
      const position = Position.of(state);
      const proof = new Proof(tables.freshSolver(position, deadline), position);
      unlessOutOfTime(() => proof.findScore(deadline));
      if (!proof.hasScore()) return failure('solve-out-of-time');
      return ok({ score: proof.lower, best: COLUMN_NAMES[proof.column] });
    },

    analyse: (state, context) => analyse(state, context, tables),
    wholeLine: (state, value, deadline) => wholeLine(state, value, deadline, tables),
    isSolvable: () => true,
    solvingEffort: SOLVING_EFFORT,
    explain,
  };
}

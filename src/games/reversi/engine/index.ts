import type { Engine } from '../../engine.ts';
import type { MoveValue } from '../../move-value.ts';
import { failure, ok } from '../../result.ts';
import { AlphaBeta, MAX_DEPTH } from '../../search/alpha-beta.ts';
import { Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestAtDepth, bestInTime, valuesAtDepth } from '../../search/root.ts';
import { Table } from '../../search/table.ts';
import { counted } from '../../words.ts';
import { geometryOf } from '../geometry.ts';
import { flipsFrom, PASS, type ReversiState, rules } from '../rules.ts';
import { DISC, LineBoard, WON } from './board.ts';
import { captureMost } from './capture-most.ts';

const DEPTHS = { medium: 2, hard: 4 };
const depthToEnd = (board: LineBoard): number => Math.min(MAX_DEPTH, 2 * board.empties + 4);
const discsOf = (value: number): number =>
  (Math.abs(value) > WON / 2 ? value - Math.sign(value) * WON : value) / DISC + 0;

function describe(move: string, value: number, isProven: boolean): MoveValue {
  const score = discsOf(value);
  const line = [move];
  if (!isProven) {
    const summary = `${score < 0 ? '−' : '+'}${Math.abs(score).toFixed(1)}`;
    return { move, score, chances: 1 / (1 + Math.exp(-score / 8)), proof: null, summary, line };
  }
  const summary = score === 0 ? 'Draws' : `${score > 0 ? 'Wins' : 'Loses'} by ${Math.abs(score)}`;
  return { move, score, chances: (Math.sign(score) + 1) / 2, proof: 'score', summary, line };
}

export const reversiEngine: Engine<ReversiState> = {
  chooseMove(state, level, { random, deadline }) {
    const legal = rules.legalMoves(state);
    const placements = legal.filter((move) => move !== PASS);
    if (placements.length === 0) return PASS;
    if (level === 'beginner') return random.pick(placements);
    if (level === 'easy') return captureMost(state, state.turn ?? 0);
    const board = new LineBoard(state);
    if (level !== 'master') return board.nameOf(bestAtDepth(new AlphaBeta(board, deadline), DEPTHS[level], random));
    const search = new AlphaBeta(board, deadline.share(0.95), new Table(18));
    return board.nameOf(bestInTime(search, search.rootMoves(), depthToEnd(board)));
  },

  solve(state, deadline) {
    const board = new LineBoard(state);
    const search = new AlphaBeta(board, deadline, new Table(20));
    const values = unlessOutOfTime(() => valuesAtDepth(search, depthToEnd(board)));
    if (values === null) return failure('Time ran out before the position was solved.');
    return ok({ score: discsOf(values[0].value), best: board.nameOf(values[0].move) });
  },

  analyse(state, { deadline }) {
    const board = new LineBoard(state);
    const end = depthToEnd(board);
    let depth = 1;
    let values = valuesAtDepth(new AlphaBeta(board, new Deadline(Infinity)), depth);
    const search = new AlphaBeta(board, deadline, new Table(18));
    unlessOutOfTime(() => {
      for (; depth < end; depth++) values = valuesAtDepth(search, depth + 1);
    });
    return values.map(({ move, value }) => describe(board.nameOf(move), value, depth === end));
  },

  explain(state, { move, proof, summary }) {
    if (proof !== null) return summary;
    const cell = geometryOf(state).cellNamed.get(move);
    return cell === undefined ? 'Passes' : `Flips ${counted(flipsFrom(state, cell, state.turn ?? 0).length, 'disc')}`;
  },
};

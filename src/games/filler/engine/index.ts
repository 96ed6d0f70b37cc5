import type { Engine, Thinking } from '../../engine.ts';
import type { MoveValue } from '../../move-value.ts';
import { failure, ok } from '../../result.ts';
import { AlphaBeta, MAX_DEPTH } from '../../search/alpha-beta.ts';
import { Deadline, unlessOutOfTime } from '../../search/deadline.ts';
import { bestAtDepth, bestInTime, valuesAtDepth } from '../../search/root.ts';
import type { Table } from '../../search/table.ts';
import { rules } from '../rules.ts';
import { capturesOf, type FillerState } from '../state.ts';
import { Board } from './board.ts';
import { Estimator, POINT } from './estimator.ts';
import { explain } from './reasons.ts';
import { Solver } from './solver.ts';
import { emptyTable } from './tables.ts';

const DEPTHS = { medium: 2, hard: 4 };
const POINTS_PER_LOGIT = 8;

function searchOf(state: FillerState, { random, deadline }: Thinking, table: Table | null = null): AlphaBeta {
  const board = new Board(state);
  board.sample = random.uint32();
  return new AlphaBeta(new Estimator(board), deadline, table);
}

function analyse(state: FillerState, thinking: Thinking): MoveValue[] {
  let values = valuesAtDepth(searchOf(state, { ...thinking, deadline: new Deadline(Infinity) }), 2);
  const search = searchOf(state, thinking, emptyTable());
  unlessOutOfTime(() => {
    for (let depth = 3; depth < MAX_DEPTH; depth++) values = valuesAtDepth(search, depth);
  });
  return values.map(({ move, value }) => {
    const score = value / POINT;
    const chances = 1 / (1 + Math.exp(-score / POINTS_PER_LOGIT));
    const summary = `${score < 0 ? '−' : '+'}${Math.abs(score).toFixed(1)}`;
    return { move: String(move), score, chances, proof: null, summary, line: [String(move)] };
  });
}

export const fillerEngine: Engine<FillerState> = {
  chooseMove(state, level, thinking) {
    const { random } = thinking;
    const moves = random.shuffled(rules.legalMoves(state));
    const haul = (move: string): number => capturesOf(state, state.turn ?? 0, Number(move)).length;
    if (level === 'beginner') return moves[0];
    moves.sort((a, b) => haul(b) - haul(a));
    if (level === 'easy') return moves[0];
    if (level === 'master') return String(bestInTime(searchOf(state, thinking, emptyTable()), moves.map(Number)));
    return String(bestAtDepth(searchOf(state, thinking), DEPTHS[level], random));
  },

  solve(state, deadline) {
    const board = new Board(state);
    if (board.isChanceInPlay()) return failure('Chance is still in play: a bomb or a shuffle is left on the board.');
    const solver = new Solver(board, deadline, emptyTable());
    const values = unlessOutOfTime(() =>
      rules.legalMoves(state).map((best) => ({ score: solver.valueOf(Number(best)), best })),
    );
    return values ? ok(values.sort((a, b) => b.score - a.score)[0]) : failure('Time ran out.');
  },

  analyse,
  explain,
};

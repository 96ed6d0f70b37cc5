import { AlphaBeta } from '../../search/alpha-beta.ts';
import type { Deadline } from '../../search/deadline.ts';
import { Table } from '../../search/table.ts';
import type { ReversiState } from '../rules.ts';
import { Board } from './board.ts';
import { Evaluator } from './evaluator.ts';
import { Midgame } from './midgame.ts';
import { modelOf } from './model.ts';
import { Solver } from './solver.ts';
import { suitsBitboards } from './square-solver.ts';

// A search that runs out of time leaves its board in disorder, so each gets a new one. The tables, of 16 and 32 MB,
// are kept from move to move.
const ESTIMATE_BITS = 20;
const PROOF_BITS = 21;
let estimates: Table | undefined;
let proofs: Table | undefined;

export const estimatesTable = (): Table => (estimates ??= new Table(ESTIMATE_BITS));

const midgameOn = (board: Board, state: ReversiState): Midgame =>
  new Midgame(board, new Evaluator(board, modelOf(state)));

export const searchOf = (state: ReversiState, deadline: Deadline, table: Table | null): AlphaBeta =>
  new AlphaBeta(midgameOn(new Board(state), state), deadline, table);

export function solverOf(state: ReversiState, deadline: Deadline): Solver {
  const board = new Board(state);
  return new Solver(board, midgameOn(board, state), deadline, (proofs ??= new Table(PROOF_BITS)));
}

/** With so many empty cells, finding who wins an even game takes about a second. */
const REACH_IN_A_SECOND = { bitboards: 23, square: 20, hex: 25 };
const GROWTH_PER_EMPTY = 2.3;

export function isWorthSolving(board: Board, deadline: Deadline): boolean {
  const kind = suitsBitboards(board) ? 'bitboards' : board.isSquare ? 'square' : 'hex';
  return GROWTH_PER_EMPTY ** (board.empties() - REACH_IN_A_SECOND[kind]) <= deadline.remainingMs() / 1000;
}

/** Before solving, a search this many plies short of the end finds a good move to try first, and costs little. */
const PLIES_SHORT_OF_END = 9;

export const depthBeforeSolving = (board: Board): number => Math.max(1, board.empties() - PLIES_SHORT_OF_END);

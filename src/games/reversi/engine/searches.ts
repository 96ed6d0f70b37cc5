import { AlphaBeta } from '../../search/alpha-beta.ts';
import type { Deadline } from '../../search/deadline.ts';
import type { TranspositionTable } from '../../search/transposition-table.ts';
import type { ReversiState } from '../rules.ts';
import { Board } from './board.ts';
import { Evaluator } from './evaluation.ts';
import { ReversiBoard } from './search-board.ts';
import { modelOf } from './model.ts';
import { Solver } from './solver.ts';
import { suitsBitboards } from './square-solver.ts';

// A search that runs out of time leaves its board in disorder, so each gets a new one.

const searchBoardOn = (board: Board, state: ReversiState): ReversiBoard =>
  new ReversiBoard(board, new Evaluator(board, modelOf(state)));

export const searchOf = (state: ReversiState, deadline: Deadline, table: TranspositionTable | null): AlphaBeta =>
  new AlphaBeta(searchBoardOn(new Board(state), state), deadline, table);

export function solverOf(state: ReversiState, deadline: Deadline, table: TranspositionTable): Solver {
  const board = new Board(state);
  return new Solver(board, searchBoardOn(board, state), deadline, table);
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

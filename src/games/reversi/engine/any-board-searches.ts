import { AlphaBeta } from '../../search/alpha-beta.ts';
import type { Deadline } from '../../search/deadline.ts';
import { expectedLine } from '../../search/expected-line.ts';
import { TranspositionTable } from '../../search/transposition-table.ts';
import { geometryOf } from '../geometry.ts';
import type { ReversiState } from '../rules.ts';
import { Board } from './board.ts';
import { Evaluator } from './evaluation.ts';
import { modelOf } from './model.ts';
import { ReversiBoard } from './search-board.ts';
import type { Search, Searches } from './searches.ts';
import { Solver } from './solver.ts';

/** 16 MB. */
const ESTIMATE_BITS = 20;
/** 32 MB. */
const PROOF_BITS = 21;

/** A node takes longer on a board with more rows. On one of so many, it counts as one in a budget of nodes. */
const ROWS_OF_USUAL_NODE = 5;

const weighted = (state: ReversiState, deadline: Deadline): Pick<Deadline, 'spend'> => ({
  spend: (nodes) => deadline.spend((nodes * geometryOf(state).rows.length) / ROWS_OF_USUAL_NODE),
});

// A search that runs out of time leaves its board in disorder, so each gets a new one.

const searchBoardOn = (board: Board, state: ReversiState): ReversiBoard =>
  new ReversiBoard(board, new Evaluator(board, modelOf(state)));

export const searchOf = (state: ReversiState, deadline: Deadline, table: TranspositionTable | null): AlphaBeta =>
  new AlphaBeta(searchBoardOn(new Board(state), state), weighted(state, deadline), table);

/** The searches in TypeScript, which take any shape, size and rule for passing. */
export class AnyBoardSearches implements Searches {
  readonly confidences = [];
  readonly pliesShortOfEnd = 9;
  readonly #estimates = new TranspositionTable(ESTIMATE_BITS);
  /** Taken only when a game nears its end. */
  #proofs: TranspositionTable | undefined;
  #hasProofs = false;

  reachInASecond(board: Board): number {
    return board.isSquare ? 20 : 25;
  }

  from(state: ReversiState, deadline: Deadline): Search {
    let estimator: AlphaBeta | undefined;
    let solver: Solver | undefined;
    const estimating = (): AlphaBeta => (estimator ??= searchOf(state, deadline, this.#estimates));
    const solving = (): Solver => (solver ??= this.#solverOf(state, deadline));
    return {
      rootMoves: () => estimating().rootMoves(),
      valueOf: (spot, depth, alpha) => estimating().valueOf(spot, depth, alpha),
      valueIfBetter: (spot, depth, alpha) => estimating().valueIfBetter(spot, depth, alpha),
      boundAfter: (spot, beta) => solving().boundAfter(spot, beta),
      lineAfter: (spot, score) => solving().lineAfter(spot, score),
    };
  }

  expectedLine(state: ReversiState, spot: number, longest: number): number[] {
    return expectedLine(new Board(state), this.#estimates, spot, longest);
  }

  forget(): void {
    this.#estimates.clear();
    if (this.#hasProofs) this.#proofs?.clear();
    this.#hasProofs = false;
  }

  #solverOf(state: ReversiState, deadline: Deadline): Solver {
    const board = new Board(state);
    this.#proofs ??= new TranspositionTable(PROOF_BITS);
    this.#hasProofs = true;
    return new Solver(board, searchBoardOn(board, state), weighted(state, deadline), this.#proofs);
  }
}

import type { Deadline } from '../../search/deadline.ts';
import type { ReversiState } from '../rules.ts';
import type { Board } from './board.ts';
import type { Prover } from './scores.ts';

/** The searches from one position. Moves are spots, and values are for their player. Each may throw `OutOfTime`. */
export interface Search extends Prover {
  /** The moves worth weighing. */
  rootMoves(): number[];
  /** In eighths of a disc, `depth` plies deep with the move itself. Only a bound outside the window. */
  valueOf(spot: number, depth: number, alpha?: number): number;
  /** As `valueOf`, but quicker for a move that is probably no better than `alpha`. */
  valueIfBetter(spot: number, depth: number, alpha: number): number;
  /** Best play to the end of the game, starting with `spot`, whose exact score is known. */
  lineAfter(spot: number, score: number): number[];
}

/** The way that one kind of board is searched, with the tables that are kept from move to move. */
export interface Searches {
  /** The confidences of the selective searches that are worth making before an exact one, the lowest first. */
  readonly confidences: readonly number[];
  /** Before solving, estimates this many plies short of the end find a good move to try first, and cost little. */
  readonly pliesShortOfEnd: number;
  /** With so many empty cells, finding who wins an even game takes about a second. */
  reachInASecond(board: Board): number;
  from(state: ReversiState, deadline: Deadline): Search;
  /** `spot`, and then the moves that the estimates so far expect, up to `longest` in all. */
  expectedLine(state: ReversiState, spot: number, longest: number): number[];
  /** Empties the tables, so that no answer depends on earlier questions. */
  forget(): void;
}

const GROWTH_PER_EMPTY = 2.3;

export const isWorthSolving = (searches: Searches, board: Board, deadline: Deadline): boolean =>
  GROWTH_PER_EMPTY ** (board.empties() - searches.reachInASecond(board)) <= deadline.remainingMs() / 1000;

export const depthBeforeSolving = (searches: Searches, board: Board): number =>
  Math.max(1, board.empties() - searches.pliesShortOfEnd);

import type { Deadline } from './deadline.ts';
import { AT_LEAST, AT_MOST, EXACTLY, NO_MOVE, type TranspositionTable } from './transposition-table.ts';

/** Above any value. Values are whole numbers. */
export const INFINITE = 1_000_000;
export const MAX_DEPTH = 120;
const MAX_MOVES = 272;
const NODES_BETWEEN_CHECKS = 256;

/** An engine's fast, mutable board. Moves are whole numbers from 0; values are for the side to move. */
export interface SearchBoard {
  /** The side to move. A side may move twice in a row, and one is still named when the game is over. */
  turn(): number;
  /** Two 32-bit hashes of all that decides the position's value. */
  hashLow(): number;
  hashHigh(): number;
  isOver(): boolean;
  /** Exact when the game is over, else an estimate. */
  evaluate(): number;
  /** Writes the legal moves from `offset` on, the likeliest first, and gives their number. */
  listMoves(moves: Int16Array, offset: number, depth: number): number;
  make(move: number): void;
  unmake(): void;
}

/** Minimax with alpha-beta pruning, as principal variation search. `OutOfTime` leaves the board in mid-search. */
export class AlphaBeta {
  nodes = 0;
  readonly #board: SearchBoard;
  readonly #deadline: Pick<Deadline, 'spend'>;
  readonly #table: TranspositionTable | null;
  readonly #moves = new Int16Array(MAX_MOVES * (MAX_DEPTH + 1));

  /** Without a table, a value depends on the depth alone, and never on earlier searches. */
  constructor(board: SearchBoard, deadline: Pick<Deadline, 'spend'>, table: TranspositionTable | null = null) {
    this.#board = board;
    this.#deadline = deadline;
    this.#table = table;
    table?.startSearch();
  }

  rootMoves(): number[] {
    return [...this.#moves.subarray(0, this.#board.listMoves(this.#moves, 0, MAX_DEPTH))];
  }

  /** The value of `move` for its player, `depth` plies deep, itself included. Only a bound outside the window. */
  valueOf(move: number, depth: number, alpha = -INFINITE, beta = INFINITE): number {
    const board = this.#board;
    const mover = board.turn();
    board.make(move);
    // Negating 0 gives -0, which is no small integer to the compiler. Subtracting does not.
    const value =
      board.turn() === mover ? this.#search(depth - 1, alpha, beta) : 0 - this.#search(depth - 1, 0 - beta, 0 - alpha);
    board.unmake();
    return value;
  }

  /** As `valueOf`, but quicker for a move that is probably no better than `alpha`. */
  valueIfBetter(move: number, depth: number, alpha: number, beta = INFINITE): number {
    const bound = this.valueOf(move, depth, alpha, alpha + 1);
    return bound > alpha && bound < beta ? this.valueOf(move, depth, alpha, beta) : bound;
  }

  #search(depth: number, alpha: number, beta: number): number {
    if ((++this.nodes & (NODES_BETWEEN_CHECKS - 1)) === 0) this.#deadline.spend(NODES_BETWEEN_CHECKS);
    const board = this.#board;
    if (depth === 0 || board.isOver()) return board.evaluate();

    const table = this.#table;
    let bestMove = NO_MOVE;
    const entry = table === null ? -1 : table.find(board.hashLow(), board.hashHigh());
    if (table !== null && entry >= 0) {
      const known = table.valueAt(entry);
      const bound = table.boundAt(entry);
      const settles = bound === EXACTLY || (bound === AT_LEAST ? known >= beta : known <= alpha);
      if (settles && table.depthAt(entry) >= depth) return known;
      bestMove = table.moveAt(entry);
    }

    const first = depth * MAX_MOVES;
    const end = first + board.listMoves(this.#moves, first, depth);
    if (bestMove !== NO_MOVE) this.#moveToFront(bestMove, first, end);

    let best = -INFINITE;
    for (let index = first; index < end && best < beta; index++) {
      const move = this.#moves[index];
      const floor = Math.max(alpha, best);
      const value =
        index === first || depth === 1
          ? this.valueOf(move, depth, floor, beta)
          : this.valueIfBetter(move, depth, floor, beta);
      if (value > best) {
        best = value;
        bestMove = move;
      }
    }

    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table?.store(board.hashLow(), board.hashHigh(), depth, best, bound, bestMove);
    return best;
  }

  #moveToFront(move: number, first: number, end: number): void {
    const moves = this.#moves;
    let index = first;
    while (index < end && moves[index] !== move) index++;
    if (index === end) return;
    for (; index > first; index--) moves[index] = moves[index - 1];
    moves[first] = move;
  }
}

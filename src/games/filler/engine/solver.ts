import { INFINITE } from '../../search/alpha-beta.ts';
import type { Deadline } from '../../search/deadline.ts';
import { AT_LEAST, AT_MOST, type Table } from '../../search/table.ts';
import { type Board, MOST_OPTIONS } from './board.ts';
import { Estimator } from './estimator.ts';

/** Exact final margins, on a board without a bomb or a shuffle. */
export class Solver {
  #nodes = 0;
  readonly #board: Board;
  readonly #estimator: Estimator;
  readonly #deadline: Deadline;
  readonly #table: Table;

  constructor(board: Board, deadline: Deadline, table: Table) {
    this.#board = board;
    this.#estimator = new Estimator(board);
    this.#deadline = deadline;
    this.#table = table;
  }

  /** The final margin of the side to move after `move`. */
  valueOf(move: number): number {
    let [least, most, guess] = [-INFINITE, INFINITE, 0];
    while (least < most) {
      const goal = Math.max(guess, least + 1);
      guess = this.#test(move, goal);
      if (guess >= goal) least = guess;
      else most = guess;
    }
    return least + 0;
  }

  #test(move: number, goal: number): number {
    const board = this.#board;
    const mover = board.position.turn;
    board.make(move);
    const value = board.position.turn === mover ? this.#search(goal) : 0 - this.#search(1 - goal);
    board.unmake();
    return value;
  }

  #search(goal: number): number {
    if ((++this.#nodes & 255) === 0) this.#deadline.check();
    const board = this.#board;
    const table = this.#table;
    if (board.isOver()) return board.sweptMargin();
    const [low, high] = [this.#estimator.hashLow(), this.#estimator.hashHigh()];
    const entry = table.find(low, high);
    if (entry >= 0 && table.valueAt(entry) >= goal === (table.boundAt(entry) === AT_LEAST)) return table.valueAt(entry);
    const moves = new Int16Array(MOST_OPTIONS);
    const count = board.listMoves(moves, 0);
    let best = -INFINITE;
    for (let index = 0; index < count && best < goal; index++) best = Math.max(best, this.#test(moves[index], goal));
    table.store(low, high, board.sets.count(board.position.unclaimed), best, best >= goal ? AT_LEAST : AT_MOST, 0);
    return best;
  }
}

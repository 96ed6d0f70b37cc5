import { AlphaBeta, INFINITE } from '../../search/alpha-beta.ts';
import type { Deadline } from '../../search/deadline.ts';
import { AT_LEAST, AT_MOST, NO_MOVE, type TranspositionTable } from '../../search/transposition-table.ts';
import type { Board } from './board.ts';
import { DISC } from './evaluation.ts';
import { PASS_SPOT } from './layout.ts';
import type { ReversiBoard } from './search-board.ts';
import { sortByKeys } from './ordering.ts';

const NODES_BETWEEN_CHECKS = 255;

// With more empty cells, more work on the order of moves pays: by the replies left, by an estimate, by a search.
const FEWEST_ORDERED = 4;
const FEWEST_STORED = 5;
const FEWEST_ESTIMATED = 9;
const FEWEST_SEARCHED = 16;
const EMPTIES_PER_PLY = 2;
const DEEPEST_ORDERING = 6;
const REPLY_COST = 2 * DISC;

/** Null-window searches to the end of the game, on any board. `OutOfTime` leaves the board in mid-search. */
export class Solver {
  readonly #board: Board;
  readonly #table: TranspositionTable;
  readonly #deadline: Pick<Deadline, 'spend'>;
  readonly #lookAhead: AlphaBeta;
  readonly #spots: Int16Array;
  readonly #keys: Int32Array;
  #untilCheck = 0;

  constructor(board: Board, searchBoard: ReversiBoard, deadline: Pick<Deadline, 'spend'>, table: TranspositionTable) {
    this.#board = board;
    this.#table = table;
    this.#deadline = deadline;
    this.#lookAhead = new AlphaBeta(searchBoard, deadline);
    this.#spots = new Int16Array((board.empties() + 2) ** 2);
    this.#keys = new Int32Array(this.#spots.length);
    table.startSearch();
  }

  boundAfter(spot: number, beta: number): number {
    return this.#boundAfter(spot, beta, 0);
  }

  /** Best play to the end of the game, starting with `spot`, whose exact score is known. */
  lineAfter(spot: number, score: number): number[] {
    const board = this.#board;
    const line = [spot];
    board.make(spot);
    if (!board.isOver()) {
      const entry = this.#table.find(board.hashLow(), board.hashHigh());
      this.#bestBound(0 - score, 0, entry < 0 ? NO_MOVE : this.#table.moveAt(entry));
      line.push(...this.lineAfter(this.#spots[0], 0 - score));
    }
    board.unmake();
    return line;
  }

  /** Whether the score after `spot` reaches `beta` for its player: a lower bound if it does, an upper bound if not. */
  #boundAfter(spot: number, beta: number, free: number): number {
    this.#board.make(spot);
    const bound = 0 - this.#bound(1 - beta, free);
    this.#board.unmake();
    return bound;
  }

  /** `free` is where this ply may list its moves. */
  #bound(beta: number, free: number): number {
    const board = this.#board;
    const empties = board.empties();
    if (--this.#untilCheck < 0) {
      this.#untilCheck = NODES_BETWEEN_CHECKS;
      this.#deadline.spend(NODES_BETWEEN_CHECKS);
    }

    const standing = board.finalScore();
    if (empties === 0 || (board.passesLeft() === 1 && standing >= beta) || board.isOver()) return standing;
    if (empties < FEWEST_STORED) return this.#bestBound(beta, free, NO_MOVE);

    const table = this.#table;
    const hashLow = board.hashLow();
    const hashHigh = board.hashHigh();
    const entry = table.find(hashLow, hashHigh);
    if (entry >= 0) {
      const known = table.valueAt(entry);
      if (table.boundAt(entry) === AT_LEAST ? known >= beta : known < beta) return known;
    }
    const best = this.#bestBound(beta, free, entry < 0 ? NO_MOVE : table.moveAt(entry));
    table.store(hashLow, hashHigh, Math.min(empties, 255), best, best >= beta ? AT_LEAST : AT_MOST, this.#spots[free]);
    return best;
  }

  /** Tries the moves until one reaches `beta`, and leaves the best at the head of their list. */
  #bestBound(beta: number, free: number, likeliest: number): number {
    const board = this.#board;
    const spots = this.#spots;
    let count = board.listPlacements(spots, free);
    if (count > 1 && board.empties() >= FEWEST_ORDERED) this.#order(free, count, likeliest);

    // A free pass never earns more than the score as it stands, since the other side may pass too.
    let best = -INFINITE;
    if (board.passesFreely && board.passesLeft() <= 2 && board.finalScore() < beta) best = board.finalScore();
    else if (board.passesFreely || count === 0) spots[free + count++] = PASS_SPOT;

    for (let index = free; index < free + count && best < beta; index++) {
      const bound = this.#boundAfter(spots[index], beta, free + count);
      if (bound <= best) continue;
      best = bound;
      spots[free] = spots[index];
    }
    return best;
  }

  #order(first: number, count: number, likeliest: number): void {
    const board = this.#board;
    const empties = board.empties();
    const depth = Math.min(DEEPEST_ORDERING, 1 + Math.max(0, ((empties - FEWEST_SEARCHED) / EMPTIES_PER_PLY + 1) | 0));
    for (let index = first; index < first + count; index++) {
      const spot = this.#spots[index];
      board.make(spot);
      let key = REPLY_COST * board.mobility();
      board.unmake();
      if (spot === likeliest) key = -INFINITE;
      else if (empties >= FEWEST_ESTIMATED) key -= this.#lookAhead.valueOf(spot, depth);
      this.#keys[index] = key;
    }
    sortByKeys(this.#spots, this.#keys, first, count);
  }
}

import { INFINITE } from '../../search/alpha-beta.ts';
import type { Deadline } from '../../search/deadline.ts';
import { AT_LEAST, AT_MOST, NO_MOVE, type TranspositionTable } from '../../search/transposition-table.ts';
import { IDLE_MOVES_THAT_END } from '../move.ts';
import { type Board, MOST_OPTIONS } from './board.ts';
import type { CellSet } from './cell-sets.ts';
import { Stakes } from './stakes.ts';
import { fold, HIGH_HALF, LOW_HALF } from './hash.ts';
import { Territory } from './territory.ts';

const NODES_BETWEEN_CHECKS = 256;
/** With fewer points than this between the bounds, racing the blobs to order moves costs more than it saves. */
const WORTH_A_RACE = 28;
/** Added to the idle moves in a key of all the unclaimed cells, to tell it from a key of the live ones. */
const FULL_KEY = 8;
const LARGEST_TABLE_DEPTH = 255;

/**
 * Null-window search for the final margin, on a board without a bomb or a shuffle.
 *
 * Positions that differ only in cells that are not live share one entry in the table. Such cells count only for the
 * idle moves that end a game, so the search counts *quiet* moves, which capture no live cell. A proof that never meets
 * six of those in a row is *general*, and holds whatever the other cells are. Any other is stored under a full key.
 */
export class Solver {
  #nodes = 0;
  readonly #board: Board;
  readonly #deadline: Deadline;
  readonly #table: TranspositionTable;
  readonly #stakes: Stakes;
  readonly #territory: Territory;
  readonly #moves: Int16Array;
  readonly #ranks = new Int32Array(MOST_OPTIONS);
  /** Whether the last bound returned was general. */
  #isGeneral = true;
  #hasFullKeys = false;
  #keyLow = 0;
  #keyHigh = 0;

  constructor(board: Board, deadline: Deadline, table: TranspositionTable) {
    const longestGame = IDLE_MOVES_THAT_END * (board.sets.count(board.position.unclaimed) + 1);
    this.#board = board;
    this.#deadline = deadline;
    this.#table = table;
    this.#stakes = new Stakes(board);
    this.#territory = new Territory(board.sets);
    this.#moves = new Int16Array(MOST_OPTIONS * longestGame);
    table.startSearch();
  }

  /**
   * A bound on the mover's final margin after `move`: a lower one if it is `goal` or more, else an upper one.
   * `OutOfTime` leaves the board in mid-search.
   */
  boundOf(move: number, goal: number): number {
    return this.#try(move, goal, 0, 0);
  }

  #try(move: number, goal: number, quiet: number, first: number): number {
    const board = this.#board;
    const mover = board.position.turn;
    board.make(move);
    const { turn, idleMoves } = board.position;
    const run = Math.min(Math.max(quiet, idleMoves), IDLE_MOVES_THAT_END);
    const bound = turn === mover ? this.#search(goal, run, first) : 0 - this.#search(1 - goal, run, first);
    board.unmake();
    return bound;
  }

  #search(goal: number, quiet: number, first: number): number {
    if ((++this.#nodes & (NODES_BETWEEN_CHECKS - 1)) === 0) this.#deadline.spend(NODES_BETWEEN_CHECKS);
    const { position } = this.#board;
    const table = this.#table;
    const stakes = this.#stakes;
    stakes.measure();
    const { settled, least, most } = stakes;
    this.#isGeneral = true;
    if (least >= goal) return least;
    if (most < goal) return most;
    this.#isGeneral = quiet < IDLE_MOVES_THAT_END;
    if (position.idleMoves >= IDLE_MOVES_THAT_END) return settled;

    const moves = this.#moves;
    const end = first + this.#board.listMoves(moves, first);
    let liveColours = 0;
    for (let index = first; index < end; index++) {
      const cells = this.#board.countCaptures(moves[index], stakes.contested);
      // The lower bound gave every contested cell to the opponent.
      if (least + 2 * cells >= goal) return least + 2 * cells;
      if (cells > 0 || this.#board.countCaptures(moves[index], stakes.live) > 0) liveColours |= 1 << moves[index];
      this.#ranks[index - first] = cells;
    }

    this.#makeKey(stakes.live, quiet);
    const generalLow = this.#keyLow;
    const generalHigh = this.#keyHigh;
    let entry = table.find(generalLow, generalHigh);
    if (this.#hasFullKeys && !this.#decides(entry, goal - settled)) {
      this.#makeKey(position.unclaimed, FULL_KEY + position.idleMoves);
      const fullEntry = table.find(this.#keyLow, this.#keyHigh);
      if (fullEntry >= 0) entry = fullEntry;
      this.#isGeneral = false;
    }
    if (this.#decides(entry, goal - settled)) return settled + table.valueAt(entry);
    let bestMove = entry < 0 ? NO_MOVE : table.moveAt(entry);
    this.#order(first, end, bestMove, most - least >= WORTH_A_RACE);

    let best = -INFINITE;
    let isGeneral = true;
    for (let index = first; index < end && best < goal; index++) {
      const move = moves[index];
      const bound = this.#try(move, goal, (liveColours >> move) & 1 ? 0 : quiet + 1, end);
      isGeneral = this.#isGeneral && (isGeneral || bound >= goal);
      if (bound > best) {
        best = bound;
        bestMove = move;
      }
    }

    this.#isGeneral = isGeneral && quiet < IDLE_MOVES_THAT_END;
    this.#keyLow = generalLow;
    this.#keyHigh = generalHigh;
    if (!this.#isGeneral) {
      this.#hasFullKeys = true;
      this.#makeKey(position.unclaimed, FULL_KEY + position.idleMoves);
    }
    const size = Math.min((most - least) >> 1, LARGEST_TABLE_DEPTH);
    table.store(this.#keyLow, this.#keyHigh, size, best - settled, best >= goal ? AT_LEAST : AT_MOST, bestMove);
    return best;
  }

  /** Entries hold what is gained on top of the settled margin. */
  #decides(entry: number, gain: number): boolean {
    return entry >= 0 && this.#table.valueAt(entry) >= gain === (this.#table.boundAt(entry) === AT_LEAST);
  }

  /** Sorts the moves by their `#ranks`, with `bestMove` first, and by who then reaches cells first if it `races`. */
  #order(first: number, end: number, bestMove: number, races: boolean): void {
    const moves = this.#moves;
    const ranks = this.#ranks;
    for (let index = 0; index < end - first; index++) {
      const move = moves[first + index];
      const rank = move === bestMove ? INFINITE : ranks[index] + (races ? this.#marginInRace(move) : 0);
      let at = index;
      for (; at > 0 && ranks[at - 1] < rank; at--) {
        ranks[at] = ranks[at - 1];
        moves[first + at] = moves[first + at - 1];
      }
      ranks[at] = rank;
      moves[first + at] = move;
    }
  }

  #marginInRace(move: number): number {
    const board = this.#board;
    const mover = board.position.turn;
    board.make(move);
    const { position } = board;
    const margin = position.margin() + this.#territory.balance(position);
    board.unmake();
    return position.turn === mover ? margin : 0 - margin;
  }

  /** Who owns a claimed cell matters only through the rims. */
  #makeKey(cells: CellSet, idleMoves: number): void {
    const { position, sets } = this.#board;
    const { rims } = position;
    let low = fold(0, position.details(idleMoves), LOW_HALF);
    let high = fold(0, position.details(idleMoves), HIGH_HALF);
    for (let word = 1; word <= sets.words; word++) {
      const all = cells[word];
      const near = all & rims[0][word];
      const far = all & rims[1][word];
      low = fold(fold(fold(low, all, LOW_HALF), near, LOW_HALF), far, LOW_HALF);
      high = fold(fold(fold(high, all, HIGH_HALF), near, HIGH_HALF), far, HIGH_HALF);
    }
    this.#keyLow = low;
    this.#keyHigh = high;
  }
}

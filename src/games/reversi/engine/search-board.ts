import type { SearchBoard } from '../../search/alpha-beta.ts';
import type { Board } from './board.ts';
import { DISC, type Evaluator } from './evaluation.ts';
import { PASS_SPOT, ROW_STEP } from './layout.ts';
import { sortByKeys } from './ordering.ts';

/** Added to the value of a finished game, so that a sure win beats any estimate. */
const WON = 100_000;
const SHALLOWEST_ESTIMATED_ORDER = 3;
const CUT_MARGIN_PER_ROW = DISC / 2;

export const isDecided = (value: number): boolean => Math.abs(value) > WON / 2;

/** A value of the search, in discs. */
export const discsOf = (value: number): number => (isDecided(value) ? value - Math.sign(value) * WON : value) / DISC;

/** A board and its evaluation, as the shared search needs them. */
export class ReversiBoard implements SearchBoard {
  readonly #board: Board;
  readonly #evaluator: Evaluator;
  /** For each spot and side, what placing there cost when it was last estimated. It orders the moves near the leaves. */
  readonly #costs: Int32Array;
  readonly #spots: Int16Array;
  readonly #keys: Int32Array;

  constructor(board: Board, evaluator: Evaluator) {
    const spots = ROW_STEP * (board.rows + 1);
    this.#board = board;
    this.#evaluator = evaluator;
    this.#costs = new Int32Array(2 * spots);
    this.#spots = new Int16Array(spots);
    this.#keys = new Int32Array(spots);
  }

  turn(): number {
    return this.#board.turn;
  }

  hashLow(): number {
    return this.#board.hashLow();
  }

  hashHigh(): number {
    return this.#board.hashHigh();
  }

  isOver(): boolean {
    return this.#board.isOver();
  }

  evaluate(): number {
    const board = this.#board;
    const canPassToWin = board.passesLeft() === 1 && board.lead() > 0;
    if (!canPassToWin && !board.isOver()) return this.#evaluator.estimate();
    const score = board.finalScore();
    if (score === 0) return 0;
    return score * DISC + (score > 0 ? WON : -WON);
  }

  listMoves(moves: Int16Array, offset: number, depth: number): number {
    const board = this.#board;
    const spots = this.#spots;
    const keys = this.#keys;
    let count = board.listPlacements(spots, 0);
    if (depth >= SHALLOWEST_ESTIMATED_ORDER && count > 1) this.#estimateCosts(count);
    for (let index = 0; index < count; index++) keys[index] = this.#costs[2 * spots[index] + board.turn];
    if (count === 0 || this.#isPassWorthWeighing()) {
      keys[count] = board.passesLeft() === 1 ? -WON : WON;
      spots[count++] = PASS_SPOT;
    }
    sortByKeys(spots, keys, 0, count);
    for (let index = 0; index < count; index++) moves[offset + index] = spots[index];
    return count;
  }

  cutMargin(): number {
    return CUT_MARGIN_PER_ROW * this.#board.rows;
  }

  make(spot: number): void {
    this.#board.make(spot);
  }

  unmake(): void {
    this.#board.unmake();
  }

  /** The other side may pass too and end the game, so a pass needs a lead. A draw is accepted, but never offered. */
  #isPassWorthWeighing(): boolean {
    const board = this.#board;
    return board.passesFreely && board.lead() >= (board.passesLeft() === 1 ? 0 : 1);
  }

  #estimateCosts(count: number): void {
    const board = this.#board;
    const before = this.#evaluator.estimate();
    for (let index = 0; index < count; index++) {
      const spot = this.#spots[index];
      board.make(spot);
      const after = this.evaluate();
      board.unmake();
      this.#costs[2 * spot + board.turn] = before + after;
    }
  }
}

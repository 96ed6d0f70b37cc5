import { lowestBit } from './bits.ts';
import type { Board } from './board.ts';
import { COUNT_VALUES, type Features } from './features.ts';
import { ROW_STEP } from './layout.ts';
import type { Model } from './model.ts';

/** Estimates are in eighths of a disc. */
export const DISC = 8;

// A feature's word holds its value as Black sees it in the low half, and as White does in the high half.
const BLACK_DIGITS = 1 + (2 << 16);
const WHITE_DIGITS = 2 + (1 << 16);
const BOTH_HALVES = 1 + (1 << 16);

const asCount = (count: number): number => Math.max(0, Math.min(count, COUNT_VALUES - 1)) * BOTH_HALVES;

/** Estimates the mover's final score on a board, as the sum of a weight for each feature. */
export class Evaluator {
  readonly #board: Board;
  readonly #features: Features;
  readonly #weights: Int8Array;
  readonly #values: Int32Array;
  /** Black's and White's rows at the last estimate. A search moves little between two, so only changes are counted. */
  readonly #seen: Int32Array;

  constructor(board: Board, { features, weights }: Pick<Model, 'features' | 'weights'>) {
    this.#board = board;
    this.#features = features;
    this.#weights = weights;
    this.#values = new Int32Array(features.firstSlots.length);
    this.#seen = new Int32Array(2 * (board.rows + 1));
  }

  estimate(): number {
    this.#catchUp();
    const { firstSlots, parameterOfSlot } = this.#features;
    const weights = this.#weights;
    const values = this.#values;
    const first = this.#features.stageAt(this.#board.empties()) * parameterOfSlot.length;
    const shift = 16 * this.#board.turn;
    let sum = 0;
    for (let feature = 0; feature < values.length; feature++) {
      sum += weights[first + firstSlots[feature] + ((values[feature] >> shift) & 0xffff)];
    }
    // A sum of weights can pass what the board holds. It stops a disc short, so that a real wipe-out is worth more.
    const widest = (this.#board.size - 1) * DISC;
    return Math.max(0 - widest, Math.min(sum, widest));
  }

  /** The parameters whose weights make up the estimate, for fitting them. */
  listParameters(parameters: Int32Array, offset: number): void {
    this.#catchUp();
    const { firstSlots, parameterOfSlot } = this.#features;
    for (let feature = 0; feature < firstSlots.length; feature++) {
      const value = (this.#values[feature] >> (16 * this.#board.turn)) & 0xffff;
      parameters[offset + feature] = parameterOfSlot[firstSlots[feature] + value];
    }
  }

  #catchUp(): void {
    const board = this.#board;
    const { firstLinks, links } = this.#features;
    const values = this.#values;
    const seen = this.#seen;
    values[0] = asCount(board.mobility());
    values[1] = asCount(board.otherMobility());
    values[2] = asCount(board.lead() + COUNT_VALUES / 2);
    values[3] = asCount(board.empties() % COUNT_VALUES);

    for (let row = 1; row <= board.rows; row++) {
      const black = board.discsInRow(0, row);
      const white = board.discsInRow(1, row);
      const oldBlack = seen[2 * row];
      const oldWhite = seen[2 * row + 1];
      for (let changed = (black ^ oldBlack) | (white ^ oldWhite); changed !== 0; changed &= changed - 1) {
        const bit = lowestBit(changed);
        const change =
          (((black >> bit) & 1) - ((oldBlack >> bit) & 1)) * BLACK_DIGITS +
          (((white >> bit) & 1) - ((oldWhite >> bit) & 1)) * WHITE_DIGITS;
        const spot = row * ROW_STEP + bit;
        const end = firstLinks[spot + 1];
        for (let link = firstLinks[spot]; link < end; link += 2) {
          values[links[link]] += Math.imul(change, links[link + 1]);
        }
      }
      seen[2 * row] = black;
      seen[2 * row + 1] = white;
    }
  }
}

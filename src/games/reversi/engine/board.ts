import { geometryOf } from '../geometry.ts';
import { PASSES_THAT_END, type ReversiState } from '../rules.ts';
import { countBits, HIGH_FACTOR, LOW_FACTOR, lowestBit, stir } from './bits.ts';
import { bitOf, liveCells, PASS_SPOT, ROW_STEP, rowOf, spotsOf } from './layout.ts';

/**
 * A position is worth the same after 0, 1 or 2 passes in a row: whoever would place after the third could as well
 * place at once. So the board counts from 2, and a search sees the game end after one pass by each side.
 */
export const PASSES_AT_REST = PASSES_THAT_END - 2;

// Each ply has a frame of words: these four, then the rows of the mover's discs, the other's, and the placements.
const LEAD = 0;
const EMPTIES = 1;
const PASSES = 2;
const MOBILITY = 3;
const OWN = 4;
const UNKNOWN = -1;

const HEX_STEPS = [1, ROW_STEP - 1, ROW_STEP].flatMap((step) => [step, -step]);
const SQUARE_STEPS = [...HEX_STEPS, ROW_STEP + 1, -ROW_STEP - 1];

/** The cells just beyond a run of `other` that starts beside `own`, within one row of up to 19 cells. */
function reachInRow(own: number, other: number): number {
  const twos = other & (other >> 1);
  const fours = twos & (twos >> 2);
  let run = other & (own >> 1);
  run |= other & (run >> 1);
  run |= twos & (run >> 2);
  run |= fours & (run >> 4);
  run |= fours & (fours >> 4) & (run >> 8);
  run |= other & (run >> 1);
  return (run >> 1) | (other + (other & (own << 1)));
}

/** The rules on a board of any shape, made fast: a move is a spot, and is made and taken back in place. */
export class Board {
  readonly rows: number;
  /** How many discs the board can hold. */
  readonly size: number;
  readonly isSquare: boolean;
  readonly passesFreely: boolean;
  turn: number;
  readonly #words: Int32Array;
  readonly #cells: Int32Array;
  readonly #steps: Int32Array;
  readonly #salt: number;
  /** From one set of rows to the next. */
  readonly #stride: number;
  #frame = 0;

  constructor(state: ReversiState) {
    this.rows = geometryOf(state).rows.length;
    this.isSquare = state.shape === 'square';
    this.passesFreely = state.passing === 'free';
    this.turn = state.turn ?? 0;
    this.#steps = Int32Array.from(this.isSquare ? SQUARE_STEPS : HEX_STEPS);
    this.#salt = 2 * this.rows + Number(this.passesFreely);
    this.#stride = this.rows + 2;
    this.#cells = new Int32Array(this.#stride);
    this.#words = new Int32Array((OWN + 3 * this.#stride) * 2 * (state.cells.length + PASSES_THAT_END));

    const spots = spotsOf(state);
    const live = liveCells(state);
    this.size = live.length;
    for (const cell of live) {
      const spot = spots[cell];
      const owner = state.cells[cell];
      this.#cells[rowOf(spot)] |= bitOf(spot);
      if (owner === null) this.#words[EMPTIES]++;
      else this.#words[this.#rowsOf(owner) + rowOf(spot)] |= bitOf(spot);
    }
    this.#words[LEAD] = state.scores[this.turn] - state.scores[this.turn ^ 1];
    this.#words[PASSES] = this.passesFreely ? state.passesInARow : PASSES_AT_REST;
    this.#words[MOBILITY] = UNKNOWN;
  }

  /** The mover's discs less the other's. */
  lead(): number {
    return this.#words[this.#frame + LEAD];
  }

  /** The empty cells that can be played. */
  empties(): number {
    return this.#words[this.#frame + EMPTIES];
  }

  passesLeft(): number {
    return PASSES_THAT_END - this.#words[this.#frame + PASSES];
  }

  discsInRow(seat: number, row: number): number {
    return this.#words[this.#rowsOf(seat) + row];
  }

  /** The mover's score if the game ended here. */
  finalScore(): number {
    const lead = this.lead();
    if (!this.isSquare || lead === 0) return lead;
    return lead > 0 ? lead + this.empties() : lead - this.empties();
  }

  isOver(): boolean {
    return this.passesLeft() <= 0 || (this.mobility() === 0 && this.otherMobility() === 0);
  }

  /** The number of the mover's placements. */
  mobility(): number {
    const frame = this.#frame;
    if (this.#words[frame + MOBILITY] === UNKNOWN) {
      const own = frame + OWN;
      this.#words[frame + MOBILITY] = this.#findPlacements(own, own + this.#stride, own + 2 * this.#stride);
    }
    return this.#words[frame + MOBILITY];
  }

  /** The number of placements that the other side would have. */
  otherMobility(): number {
    const own = this.#frame + OWN;
    const scratch = own + OWN + 3 * this.#stride;
    return this.#findPlacements(own + this.#stride, own, scratch);
  }

  /** Writes the mover's placements from `offset` on, and gives their number. */
  listPlacements(spots: Int16Array, offset: number): number {
    const count = this.mobility();
    const placements = this.#frame + OWN + 2 * this.#stride;
    for (let row = 1, next = offset; next < offset + count; row++) {
      for (let bits = this.#words[placements + row]; bits !== 0; bits &= bits - 1) {
        spots[next++] = row * ROW_STEP + lowestBit(bits);
      }
    }
    return count;
  }

  make(spot: number): void {
    const words = this.#words;
    const stride = this.#stride;
    const before = this.#frame;
    const after = before + OWN + 3 * stride;
    for (let row = OWN; row < OWN + stride; row++) {
      words[after + row] = words[before + row + stride];
      words[after + row + stride] = words[before + row];
    }
    const isPass = spot === PASS_SPOT;
    const gain = isPass ? 0 : 1 + 2 * this.#place(spot, after + OWN + stride, after + OWN);
    words[after + LEAD] = -words[before + LEAD] - gain;
    words[after + EMPTIES] = words[before + EMPTIES] - (isPass ? 0 : 1);
    words[after + PASSES] = isPass && this.passesFreely ? words[before + PASSES] + 1 : PASSES_AT_REST;
    words[after + MOBILITY] = UNKNOWN;
    this.#frame = after;
    this.turn ^= 1;
  }

  unmake(): void {
    this.#frame -= OWN + 3 * this.#stride;
    this.turn ^= 1;
  }

  hashLow(): number {
    return this.#hash(LOW_FACTOR);
  }

  hashHigh(): number {
    return this.#hash(HIGH_FACTOR);
  }

  #hash(factor: number): number {
    const words = this.#words;
    const own = this.#frame + OWN;
    let hash = stir(this.#salt << 8, words[this.#frame + PASSES], factor);
    for (let row = own + 1; row <= own + this.rows; row++) {
      hash = stir(stir(hash, words[row], factor), words[row + this.#stride], factor);
    }
    // Electron keeps only 31 bits in a number without allocating.
    return Math.imul(hash, factor) >> 1;
  }

  #rowsOf(seat: number): number {
    return this.#frame + OWN + (seat ^ this.turn) * this.#stride;
  }

  /** Puts a disc among the rows at `own`, and gives the number that it flips. */
  #place(spot: number, own: number, other: number): number {
    const words = this.#words;
    const steps = this.#steps;
    let flips = 0;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      let end = spot + step;
      if ((words[other + rowOf(end)] & bitOf(end)) === 0) continue;
      do end += step;
      while ((words[other + rowOf(end)] & bitOf(end)) !== 0);
      if ((words[own + rowOf(end)] & bitOf(end)) === 0) continue;
      for (end -= step; end !== spot; end -= step, flips++) {
        words[own + rowOf(end)] ^= bitOf(end);
        words[other + rowOf(end)] ^= bitOf(end);
      }
    }
    words[own + rowOf(spot)] |= bitOf(spot);
    return flips;
  }

  /** Sweeps down the rows and up again, carrying the runs that have begun. Hex has no falling diagonal. */
  #findPlacements(own: number, other: number, found: number): number {
    const words = this.#words;
    const cells = this.#cells;
    const fallingMask = this.isSquare ? -1 : 0;
    let straight = 0;
    let rising = 0;
    let falling = 0;
    let behind = 0;
    for (let row = 1; row <= this.rows; row++) {
      const others = words[other + row];
      words[found + row] = straight | (rising >> 1) | (falling << 1);
      straight = others & (straight | behind);
      rising = others & ((rising | behind) >> 1);
      falling = others & ((falling | behind) << 1) & fallingMask;
      behind = words[own + row];
    }

    let count = 0;
    straight = rising = falling = behind = 0;
    for (let row = this.rows; row >= 1; row--) {
      const owns = words[own + row];
      const others = words[other + row];
      const reached = words[found + row] | straight | (rising << 1) | (falling >> 1) | reachInRow(owns, others);
      const placements = reached & cells[row] & ~(owns | others);
      words[found + row] = placements;
      count += countBits(placements);
      straight = others & (straight | behind);
      rising = others & ((rising | behind) << 1);
      falling = others & ((falling | behind) >> 1) & fallingMask;
      behind = owns;
    }
    return count;
  }
}

import { mix } from '../../random.ts';
import type { SearchBoard } from '../../search/alpha-beta.ts';
import { geometryOf } from '../geometry.ts';
import { PASS, PASSES_THAT_END, type ReversiState } from '../rules.ts';
import { countBits, flipsInLine, lowestBit, placementsInLine } from './bits.ts';
import { linesOf } from './lines.ts';

export const DISC = 100;
export const WON = 100_000;

export class LineBoard implements SearchBoard {
  empties = 0;
  readonly pass: number;
  readonly #state: ReversiState;
  readonly #lines: number[][];
  readonly #crossings: { line: number; bit: number }[][];
  readonly #worth: number[];
  readonly #masks: Int32Array;
  readonly #history: number[] = [];
  #turn: number;
  #passes: number;
  #lead = 0;
  #low = 0;
  #high = 0;

  constructor(state: ReversiState) {
    this.#state = state;
    this.pass = state.cells.length;
    this.#lines = linesOf(state);
    this.#crossings = state.cells.map(() => []);
    this.#lines.forEach((cells, line) =>
      cells.forEach((cell, at) => this.#crossings[cell].push({ line, bit: 1 << at })),
    );
    this.#worth = this.#crossings.map((crossings, cell) => {
      const inner = crossings.filter(({ line }) => this.#lines[line].slice(1, -1).includes(cell)).length;
      return [6 * DISC, DISC / 2][inner] ?? 0;
    });
    this.#masks = new Int32Array(2 * this.#lines.length);
    this.#turn = state.turn ?? 0;
    this.#passes = state.passesInARow;
    state.cells.forEach((owner, cell) => {
      if (owner !== null) this.#toggle(cell, owner);
      else if (this.#crossings[cell].length > 0) this.empties++;
    });
    this.#lead = state.scores[0] - state.scores[1];
  }

  nameOf = (move: number): string => geometryOf(this.#state).names[move] ?? PASS;
  turn = (): number => this.#turn;
  hashLow = (): number => this.#low ^ (this.#turn + 2 * this.#passes);
  hashHigh = (): number => this.#high;

  isOver(): boolean {
    return this.#passes >= PASSES_THAT_END || (this.#mobility(0) === 0 && this.#mobility(1) === 0);
  }

  evaluate(): number {
    const turn = this.#turn;
    if (this.isOver()) {
      const lead = turn === 0 ? this.#lead : -this.#lead;
      return Math.sign(lead) * (WON + DISC * (Math.abs(lead) + (this.#state.shape === 'square' ? this.empties : 0)));
    }
    let value = DISC * (this.#mobility(turn) - this.#mobility(turn ^ 1));
    this.#crossings.forEach((crossings, cell) => {
      if (this.#worth[cell] === 0 || crossings.length === 0) return;
      const { line, bit } = crossings[0];
      if (this.#masks[2 * line + turn] & bit) value += this.#worth[cell];
      if (this.#masks[2 * line + (turn ^ 1)] & bit) value -= this.#worth[cell];
    });
    return value;
  }

  listMoves(moves: Int16Array, offset: number): number {
    const found = new Set<number>();
    this.#lines.forEach((cells, line) => {
      for (let bits = this.#placements(line, this.#turn); bits !== 0; bits &= bits - 1)
        found.add(cells[lowestBit(bits)]);
    });
    const listed = [...found].sort((a, b) => this.#worth[b] - this.#worth[a]);
    if (found.size === 0 || this.#state.passing === 'free') listed.push(this.pass);
    moves.set(listed, offset);
    return listed.length;
  }

  make(move: number): void {
    const turn = this.#turn;
    const start = this.#history.length;
    for (const { line, bit } of this.#crossings[move] ?? []) {
      let flips = flipsInLine(this.#masks[2 * line + turn], this.#masks[2 * line + (turn ^ 1)], bit);
      for (; flips !== 0; flips &= flips - 1) this.#history.push(this.#lines[line][lowestBit(flips)]);
    }
    this.#change(move, start, 1);
    this.#history.push(start, move, this.#passes);
    this.#passes = move === this.pass ? this.#passes + 1 : PASSES_THAT_END - 2;
    this.#turn ^= 1;
  }

  unmake(): void {
    const [start, move, passes] = this.#history.splice(-3);
    this.#turn ^= 1;
    this.#passes = passes;
    this.#change(move, start, -1);
    this.#history.length = start;
  }

  #change(move: number, start: number, sign: number): void {
    if (move === this.pass) return;
    this.#toggle(move, this.#turn);
    for (let index = start; index < this.#history.length; index++) {
      this.#toggle(this.#history[index], 0);
      this.#toggle(this.#history[index], 1);
    }
    this.empties -= sign;
    this.#lead += sign * (1 - 2 * this.#turn) * (1 + 2 * (this.#history.length - start));
  }

  #toggle(cell: number, seat: number): void {
    for (const { line, bit } of this.#crossings[cell]) this.#masks[2 * line + seat] ^= bit;
    this.#low ^= mix(cell, seat);
    this.#high ^= mix(cell, seat + 2);
  }

  #placements(line: number, seat: number): number {
    const onLine = (1 << this.#lines[line].length) - 1;
    return placementsInLine(this.#masks[2 * line + seat], this.#masks[2 * line + (seat ^ 1)]) & onLine;
  }

  #mobility(seat: number): number {
    let count = 0;
    for (let line = 0; line < this.#lines.length; line++) count += countBits(this.#placements(line, seat));
    return count;
  }
}

import { range } from '../../../base/arrays.ts';
import { mix } from '../../../base/random.ts';
import type { SearchBoard } from '../../search/alpha-beta.ts';
import { COLUMNS, type Connect4State, LINE } from '../rules.ts';
import { type Evaluation, FULL_LINE, PATTERNS } from './evaluation.ts';
import { LINES } from './lines.ts';
import { CENTRE_FIRST } from './position.ts';
import { CELLS, scoreOfWin } from '../score.ts';

/** A finished game is worth its score times this, which is more than any estimate. */
export const SCORE_UNIT = 30_000;

/** For each cell, the lines through it, as `line * PATTERNS` plus the cell's bit for seat 0. */
const CROSSINGS = range(CELLS).map((cell) =>
  LINES.flatMap((cells, line) => (cells.includes(cell) ? [line * PATTERNS + (1 << cells.indexOf(cell))] : [])),
);

/** The board of the depth-limited search. Moves are columns. It keeps its evaluation up to date, line by line. */
export class Connect4Board implements SearchBoard {
  /** For each line, `line * PATTERNS + pattern`. */
  readonly lines = Int32Array.from(LINES, (_, line) => line * PATTERNS);
  readonly #evaluation: Evaluation;
  /** For each column, the cell where a disc would land. Negative when it is full. */
  readonly #landings = Int32Array.from(range(COLUMNS), (column) => CELLS - COLUMNS + column);
  readonly #played = new Int32Array(CELLS);
  #discs = 0;
  #worth = 0;
  #hasFour = false;
  #hashLow = 0;
  #hashHigh = 0;

  constructor({ cells }: Connect4State, evaluation: Evaluation) {
    this.#evaluation = evaluation;
    for (const [cell, owner] of cells.entries()) {
      if (owner === null) continue;
      this.#toggle(cell, owner);
      this.#landings[cell % COLUMNS] -= COLUMNS;
      this.#discs++;
    }
  }

  turn(): number {
    return this.#discs & 1;
  }

  hashLow(): number {
    return this.#hashLow;
  }

  hashHigh(): number {
    return this.#hashHigh;
  }

  isOver(): boolean {
    return this.#hasFour || this.#discs === CELLS;
  }

  evaluate(): number {
    if (this.#hasFour) return -SCORE_UNIT * scoreOfWin(this.#discs - 1);
    if (this.#discs === CELLS) return 0;
    const { tempo } = this.#evaluation;
    return this.turn() === 0 ? tempo + this.#worth : tempo - this.#worth;
  }

  listMoves(moves: Int16Array, offset: number): number {
    let count = 0;
    for (let index = 0; index < COLUMNS; index++) {
      if (this.#landings[CENTRE_FIRST[index]] >= 0) moves[offset + count++] = CENTRE_FIRST[index];
    }
    return count;
  }

  make(column: number): void {
    const cell = this.#landings[column];
    this.#toggle(cell, this.turn());
    this.#landings[column] -= COLUMNS;
    this.#played[this.#discs++] = cell;
  }

  unmake(): void {
    const cell = this.#played[--this.#discs];
    this.#landings[cell % COLUMNS] = cell;
    this.#toggle(cell, this.turn());
  }

  /** Puts a disc on a cell, or takes it off. */
  #toggle(cell: number, seat: number): void {
    const { lines } = this;
    const { worth } = this.#evaluation;
    const crossings = CROSSINGS[cell];
    const shift = LINE * seat;
    this.#hasFour = false;
    for (let index = 0; index < crossings.length; index++) {
      const line = crossings[index] >> (2 * LINE);
      const before = lines[line];
      const after = before ^ ((crossings[index] & FULL_LINE) << shift);
      lines[line] = after;
      this.#worth += worth[after] - worth[before];
      if (((after >> shift) & FULL_LINE) === FULL_LINE) this.#hasFour = true;
    }
    this.#hashLow ^= mix(seat, cell);
    this.#hashHigh ^= mix(seat + 2, cell);
  }
}

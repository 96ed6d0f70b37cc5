import type { Grid } from '../grid.ts';

/** One bit a cell, in words 1 to `CellSets.words`. The word at each end stays empty, so every word has two neighbours. */
export type CellSet = Int32Array;

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Sets of cells on one grid. A word holds whole rows: two words for Classic, four for Advanced, eight at most. */
export class CellSets {
  readonly words: number;
  readonly #columns: number;
  readonly #cellsPerWord: number;
  readonly #lastRowShift: number;
  readonly #firstColumn: number;

  constructor({ columns, rows }: Grid) {
    const rowsPerWord = Math.floor(32 / columns);
    this.words = Math.ceil(rows / rowsPerWord);
    this.#columns = columns;
    this.#cellsPerWord = rowsPerWord * columns;
    this.#lastRowShift = this.#cellsPerWord - columns;
    let firstColumn = 0;
    for (let row = 0; row < rowsPerWord; row++) firstColumn |= 1 << (row * columns);
    this.#firstColumn = firstColumn;
  }

  of(cells: Iterable<number> = []): CellSet {
    const set = new Int32Array(this.words + 2);
    for (const cell of cells) this.add(set, cell);
    return set;
  }

  wordOf(cell: number): number {
    return 1 + Math.floor(cell / this.#cellsPerWord);
  }

  bitOf(cell: number): number {
    return 1 << (cell % this.#cellsPerWord);
  }

  add(set: CellSet, cell: number): void {
    set[this.wordOf(cell)] |= this.bitOf(cell);
  }

  count(set: CellSet): number {
    return this.countShared(set, set);
  }

  countShared(first: CellSet, second: CellSet): number {
    let count = 0;
    for (let word = 1; word <= this.words; word++) count += bitCount(first[word] & second[word]);
    return count;
  }

  /** Whether any cell of `set` touches the cell at `bit` of `word`. */
  touches(word: number, bit: number, set: CellSet): boolean {
    const above = this.spread(0, 0, bit) & set[word - 1];
    const below = this.spread(bit, 0, 0) & set[word + 1];
    return (above | below | (this.spread(0, bit, 0) & set[word])) !== 0;
  }

  overlap(first: CellSet, second: CellSet): boolean {
    for (let word = 1; word <= this.words; word++) if ((first[word] & second[word]) !== 0) return true;
    return false;
  }

  /** A word's cells and all that touch them, given the words around it. The caller masks off what is past the grid. */
  spread(above: number, bits: number, below: number): number {
    const sideways = ((bits << 1) & ~this.#firstColumn) | ((bits & ~this.#firstColumn) >>> 1);
    const upAndDown = (bits << this.#columns) | (bits >>> this.#columns);
    return bits | sideways | upAndDown | (above >>> this.#lastRowShift) | (below << this.#lastRowShift);
  }

  /** Makes `into` the cells of `within` that are in `set` or touch it. */
  around(set: CellSet, within: CellSet, into: CellSet): void {
    for (let word = 1; word <= this.words; word++) {
      into[word] = this.spread(set[word - 1], set[word], set[word + 1]) & within[word];
    }
  }

  /** Makes `into` the cells of `within` that join `starts` through it. */
  flood(starts: CellSet, within: CellSet, into: CellSet): void {
    for (let word = 1; word <= this.words; word++) into[word] = starts[word] & within[word];
    for (let grown = 1; grown !== 0;) {
      grown = 0;
      for (let word = 1; word <= this.words; word++) {
        const bits = this.spread(into[word - 1], into[word], into[word + 1]) & within[word];
        grown |= bits ^ into[word];
        into[word] = bits;
      }
    }
  }
}

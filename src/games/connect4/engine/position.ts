import { range } from '../../../base/arrays.ts';
import { COLUMN_NAMES, COLUMNS, type Connect4State, ROWS } from '../rules.ts';

export const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];

export const mirrored = (column: number): number => COLUMNS - 1 - column;

// Sets of cells are laid out as in kernel/board.ts: seven bits to a column, from the bottom up.
const LANE = BigInt(ROWS + 1);
const COLUMN_CELLS = (1n << BigInt(ROWS)) - 1n;
const COLUMN_STARTS = range(COLUMNS).map((column) => BigInt(column) * LANE);
const BOTTOM_ROW = COLUMN_STARTS.reduce((row, start) => row | (1n << start), 0n);
const BOARD = BOTTOM_ROW * COLUMN_CELLS;
const COLUMN_MASKS = COLUMN_STARTS.map((start) => COLUMN_CELLS << start);
/** How far apart the cells of a line are, if it is not upright. */
const STEPS = [LANE - 1n, LANE, LANE + 1n];

const columnsOf = (cells: bigint): number[] =>
  cells === 0n ? [] : CENTRE_FIRST.filter((column) => (cells & COLUMN_MASKS[column]) !== 0n);

const columnOf = (cells: bigint, column: number): bigint => (cells >> COLUMN_STARTS[column]) & COLUMN_CELLS;

const mirrorImage = (cells: bigint): bigint =>
  COLUMN_STARTS.reduce((image, start, column) => image | (columnOf(cells, mirrored(column)) << start), 0n);

/** The cells, empty or not, that make a four with three of `discs`. */
const completions = (discs: bigint): bigint =>
  STEPS.reduce(
    (cells, step) => {
      const [before, after] = [discs << step, discs >> step];
      const [twoBefore, twoAfter] = [before & (before << step), after & (after >> step)];
      return cells | (twoBefore & ((twoBefore << step) | after)) | (twoAfter & ((twoAfter >> step) | before));
    },
    (discs << 1n) & (discs << 2n) & (discs << 3n),
  );

/** A position as bitboards, for use outside the kernel. `own` are the discs of the side to move. */
export class Position {
  static readonly EMPTY = new Position(0n, 0n, 0);

  readonly own: bigint;
  readonly filled: bigint;
  readonly discs: number;

  private constructor(own: bigint, filled: bigint, discs: number) {
    this.own = own;
    this.filled = filled;
    this.discs = discs;
  }

  static of({ cells, turn }: Connect4State): Position {
    let [own, filled, discs] = [0n, 0n, 0];
    for (const [cell, owner] of cells.entries()) {
      if (owner === null) continue;
      const bit = 1n << (COLUMN_STARTS[cell % COLUMNS] + BigInt(ROWS - 1 - Math.floor(cell / COLUMNS)));
      if (owner === turn) own |= bit;
      filled |= bit;
      discs++;
    }
    return new Position(own, filled, discs);
  }

  /** The position after a line of moves such as "4453". */
  static after(line: string): Position {
    return line.split('').reduce((position, move) => position.after(COLUMN_NAMES.indexOf(move)), Position.EMPTY);
  }

  after(column: number): Position {
    return new Position(this.own ^ this.filled, this.filled | this.landing(column), this.discs + 1);
  }

  /** The cell where a disc would land. None, if the column is full. */
  landing(column: number): bigint {
    return this.#landings() & COLUMN_MASKS[column];
  }

  /** A column's height, and a bit for each of its discs that is the mover's. */
  stack(column: number): { height: number; own: number } {
    return { height: 32 - Math.clz32(Number(columnOf(this.filled, column))), own: Number(columnOf(this.own, column)) };
  }

  /** The legal moves. Like every list of columns here, it starts from the centre. */
  columns(): number[] {
    return columnsOf(this.#landings());
  }

  /** Where the side to move makes a four at once. */
  wins(): number[] {
    return columnsOf(completions(this.own) & this.#landings());
  }

  /** Where the opponent would make a four at once. */
  blocks(): number[] {
    return columnsOf(completions(this.own ^ this.filled) & this.#landings());
  }

  /** The moves after which the opponent cannot win at once. */
  safeColumns(): number[] {
    const danger = completions(this.own ^ this.filled) & BOARD;
    const moves = this.#landings() & ~(danger >> 1n);
    const blocks = this.blocks();
    return blocks.length > 1 ? [] : columnsOf(blocks.length === 1 ? moves & danger : moves);
  }

  mirrorImage(): Position {
    return new Position(mirrorImage(this.own), mirrorImage(this.filled), this.discs);
  }

  /** Of a position and its mirror image, this holds for one, unless they are the same. */
  leansRight(): boolean {
    return this.#name() > this.mirrorImage().#name();
  }

  /** The one of the position and its mirror image that does not lean right. */
  leaningLeft(): Position {
    return this.leansRight() ? this.mirrorImage() : this;
  }

  /** Names the position and its mirror image, and no other. */
  key(): number {
    return Math.min(this.#name(), this.mirrorImage().#name());
  }

  #name(): number {
    return Number(this.own + this.filled);
  }

  #landings(): bigint {
    return (this.filled + BOTTOM_ROW) & BOARD;
  }
}

import { COLUMN_NAMES, COLUMNS, type Connect4State, ROWS } from '../rules.ts';
import { completions, landings, LEFT_CELLS, RIGHT_CELLS, WING } from './bitboard.ts';

export const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];

export const mirrored = (column: number): number => COLUMNS - 1 - column;

const columnsOf = (left: number, right: number): number[] =>
  CENTRE_FIRST.filter((column) => ((left & LEFT_CELLS[column]) | (right & RIGHT_CELLS[column])) !== 0);

/** A position as bitboards, for use outside the hot loops. `own` are the discs of the side to move. */
export class Position {
  static readonly EMPTY = new Position(0, 0, 0, 0, 0);

  readonly ownLeft: number;
  readonly ownRight: number;
  readonly filledLeft: number;
  readonly filledRight: number;
  readonly discs: number;

  private constructor(ownLeft: number, ownRight: number, filledLeft: number, filledRight: number, discs: number) {
    this.ownLeft = ownLeft;
    this.ownRight = ownRight;
    this.filledLeft = filledLeft;
    this.filledRight = filledRight;
    this.discs = discs;
  }

  static of({ cells, turn }: Connect4State): Position {
    const half = (columns: Int32Array, counts: (owner: number | null) => boolean): number =>
      cells.reduce<number>((bits, owner, cell) => {
        const column = columns[cell % COLUMNS];
        const row = ROWS - 1 - Math.floor(cell / COLUMNS);
        return counts(owner) ? bits | ((column & -column) << row) : bits;
      }, 0);
    const isOwn = (owner: number | null): boolean => owner === turn;
    const isDisc = (owner: number | null): boolean => owner !== null;
    return new Position(
      half(LEFT_CELLS, isOwn),
      half(RIGHT_CELLS, isOwn),
      half(LEFT_CELLS, isDisc),
      half(RIGHT_CELLS, isDisc),
      cells.filter(isDisc).length,
    );
  }

  /** The position after a line of moves such as "4453". */
  static after(line: string): Position {
    return line.split('').reduce((position, move) => position.after(COLUMN_NAMES.indexOf(move)), Position.EMPTY);
  }

  after(column: number): Position {
    const { filledLeft, filledRight } = this;
    return new Position(
      this.ownLeft ^ filledLeft,
      this.ownRight ^ filledRight,
      filledLeft | (landings(filledLeft) & LEFT_CELLS[column]),
      filledRight | (landings(filledRight) & RIGHT_CELLS[column]),
      this.discs + 1,
    );
  }

  /** The legal moves. Like every list of columns here, it starts from the centre. */
  columns(): number[] {
    return columnsOf(landings(this.filledLeft), landings(this.filledRight));
  }

  /** Where the side to move makes a four at once. */
  wins(): number[] {
    return this.#foursFor(this.ownLeft, this.ownRight);
  }

  /** Where the opponent would make a four at once. */
  blocks(): number[] {
    return this.#foursFor(this.ownLeft ^ this.filledLeft, this.ownRight ^ this.filledRight);
  }

  /** The moves after which the opponent cannot win at once. */
  safeColumns(): number[] {
    return this.columns().filter((column) => this.after(column).wins().length === 0);
  }

  /** The empty cells where the opponent would make a four, as the left half and the right. */
  danger(): [number, number] {
    const left = this.ownLeft ^ this.filledLeft;
    const right = this.ownRight ^ this.filledRight;
    return [completions(left, right) & ~this.filledLeft, completions(right, left) & ~this.filledRight];
  }

  /** Of a position and its mirror image, this holds for one, unless they are the same. */
  leansRight(): boolean {
    return this.ownRight + this.filledRight > this.ownLeft + this.filledLeft;
  }

  /** The one of the position and its mirror image that does not lean right. */
  leaningLeft(): Position {
    if (!this.leansRight()) return this;
    return new Position(this.ownRight, this.ownLeft, this.filledRight, this.filledLeft, this.discs);
  }

  /** Names the position and its mirror image, and no other. */
  key(): number {
    const left = this.ownLeft + this.filledLeft;
    const right = this.ownRight + this.filledRight;
    return Math.max(left, right) * 2 ** 21 + (Math.min(left, right) % 2 ** 21);
  }

  #foursFor(left: number, right: number): number[] {
    return columnsOf(
      completions(left, right) & landings(this.filledLeft),
      completions(right, left) & landings(this.filledRight) & WING,
    );
  }
}

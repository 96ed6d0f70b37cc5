import { mix } from '../../random.ts';
import type { SearchBoard } from '../../search/alpha-beta.ts';
import { completions, countCells, EVEN_ROWS, LEFT_CELLS, ODD_ROWS } from './bitboard.ts';
import type { Position } from './position.ts';
import { CELLS, scoreOfWin } from './score.ts';

/** A won game is worth this plus its score. */
export const WON = 100_000;

function promise(left: number, right: number, { filledLeft, filledRight }: Position, rows: number): number {
  const threatsLeft = completions(left, right) & ~filledLeft;
  const threatsRight = completions(right, left) & ~filledRight;
  return (
    30 * countCells(threatsLeft, threatsRight) +
    50 * countCells(threatsLeft & rows, threatsRight & rows) +
    20 * countCells(left & LEFT_CELLS[3], 0) +
    10 * countCells(left & LEFT_CELLS[2], right & LEFT_CELLS[2])
  );
}

/** The board of the depth-limited search. */
export class Connect4Board implements SearchBoard {
  readonly #earlier: Position[] = [];
  #position: Position;

  constructor(position: Position) {
    this.#position = position;
  }

  turn(): number {
    return this.#position.discs & 1;
  }

  hashLow(): number {
    return mix(this.#position.ownLeft + this.#position.filledLeft, this.hashHigh()) | 0;
  }

  hashHigh(): number {
    return this.#position.ownRight + this.#position.filledRight;
  }

  isOver(): boolean {
    return this.#position.discs === CELLS || this.#isLost();
  }

  evaluate(): number {
    const position = this.#position;
    const { ownLeft, ownRight, filledLeft, filledRight, discs } = position;
    if (this.#isLost()) return -WON - scoreOfWin(discs - 1);
    if (discs === CELLS) return 0;
    const ownRows = this.turn() === 0 ? ODD_ROWS : EVEN_ROWS;
    return (
      promise(ownLeft, ownRight, position, ownRows) -
      promise(ownLeft ^ filledLeft, ownRight ^ filledRight, position, ~ownRows)
    );
  }

  listMoves(moves: Int16Array, offset: number): number {
    const columns = this.#position.columns();
    moves.set(columns, offset);
    return columns.length;
  }

  make(column: number): void {
    this.#earlier.push(this.#position);
    this.#position = this.#position.after(column);
  }

  unmake(): void {
    this.#position = this.#earlier.pop() ?? this.#position;
  }

  #isLost(): boolean {
    const left = this.#position.ownLeft ^ this.#position.filledLeft;
    const right = this.#position.ownRight ^ this.#position.filledRight;
    return (completions(left, right) & left) !== 0;
  }
}

import { excerpt } from '../../base/message.ts';
import type { GameState, Rules } from '../game.ts';
import { range } from '../../base/arrays.ts';
import { failure, ok } from '../../base/result.ts';
import { opponentOf, type Seat, type Winner } from '../seats.ts';

export const COLUMNS = 7;
export const ROWS = 6;
export const LINE = 4;

/** The moves, from left to right. */
export const COLUMN_NAMES = range(COLUMNS).map((column) => String(column + 1));

/** Across, down and both diagonals, as steps of [row, column]. */
export const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

export type Connect4Setup = Record<string, never>;

export interface Connect4State extends GameState {
  /** In reading order, top row first. */
  readonly cells: readonly (Seat | null)[];
  readonly winningCells: readonly number[];
}

export interface Connect4Effects {
  /** Where the disc came to rest. */
  readonly cell: number;
}

/** The cell where a disc dropped in `column` would rest, or null if the column is full. */
export function landingCell({ cells }: Connect4State, column: number): number | null {
  const cell = cells.findLastIndex((owner, index) => owner === null && index % COLUMNS === column);
  return cell < 0 ? null : cell;
}

/** The cells of every line of four or more that `seat` has, or would have, with a disc on `cell`. */
export function linesThrough(cells: Connect4State['cells'], cell: number, seat: Seat): number[] {
  const runFrom = (rowStep: number, columnStep: number): number[] => {
    const run: number[] = [];
    let row = Math.floor(cell / COLUMNS) + rowStep;
    let column = (cell % COLUMNS) + columnStep;
    while (column >= 0 && column < COLUMNS && cells[row * COLUMNS + column] === seat) {
      run.push(row * COLUMNS + column);
      row += rowStep;
      column += columnStep;
    }
    return run;
  };
  const others = DIRECTIONS.map(([down, right]) => [...runFrom(down, right), ...runFrom(-down, -right)])
    .filter((run) => run.length >= LINE - 1)
    .flat();
  return others.length > 0 ? [cell, ...others].sort((a, b) => a - b) : [];
}

export const rules: Rules<Connect4Setup, Connect4State, Connect4Effects> = {
  start: () => ({
    turn: 0,
    scores: [0, 0],
    winner: null,
    cells: range(COLUMNS * ROWS).map(() => null),
    winningCells: [],
  }),

  legalMoves: (state) => (state.turn === null ? [] : COLUMN_NAMES.filter((_, column) => state.cells[column] === null)),

  apply(state, seat, move) {
    const column = COLUMN_NAMES.indexOf(move);
    if (column < 0) return failure('not-a-column', { text: excerpt(move), columns: COLUMNS });
    const cell = landingCell(state, column);
    if (cell === null) return failure('column-full');

    const cells = state.cells.with(cell, seat);
    const winningCells = linesThrough(cells, cell, seat);
    let winner: Winner | null = cells.includes(null) ? null : 'draw';
    if (winningCells.length > 0) winner = seat;
    const turn = winner === null ? opponentOf(seat) : null;
    return ok({ state: { ...state, cells, winningCells, winner, turn }, effects: { cell } });
  },
};

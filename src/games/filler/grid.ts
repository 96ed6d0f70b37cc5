import type { Seat } from '../seats.ts';

/** Cells are numbered in reading order, top row first. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

export const homeOf = ({ columns, rows }: Grid, seat: Seat): number =>
  seat === 0 ? (rows - 1) * columns : columns - 1;

export function placeOf({ columns }: Grid, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / columns), column: cell % columns };
}

export function neighboursOf({ columns, rows }: Grid, cell: number): number[] {
  const neighbours: number[] = [];
  if (cell >= columns) neighbours.push(cell - columns);
  if (cell % columns > 0) neighbours.push(cell - 1);
  if (cell % columns < columns - 1) neighbours.push(cell + 1);
  if (cell < (rows - 1) * columns) neighbours.push(cell + columns);
  return neighbours;
}

export function stepsBetween(grid: Grid, from: number, to: number): number {
  const [a, b] = [placeOf(grid, from), placeOf(grid, to)];
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** `starts`, then every cell that joins them through cells that are `isOpen`, nearest first. */
export function flood(grid: Grid, starts: readonly number[], isOpen: (cell: number) => boolean): number[] {
  const reached = new Set(starts);
  for (const cell of reached) {
    for (const neighbour of neighboursOf(grid, cell)) if (isOpen(neighbour)) reached.add(neighbour);
  }
  return [...reached];
}

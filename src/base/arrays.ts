/** Cuts cells in reading order into rows. */
export function inRows<Cell>(cells: readonly Cell[], columns: number): Cell[][] {
  return Array.from({ length: cells.length / columns }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

/** 0, 1, … up to, but never, `length`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Cuts cells in reading order into rows, of which the last may be short. */
export function inRows<Cell>(cells: readonly Cell[], columns: number): Cell[][] {
  return Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns),
  );
}

/** 0, 1, … up to, but never, `length`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

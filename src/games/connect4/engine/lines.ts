import { range } from '../../../base/arrays.ts';
import { COLUMNS, DIRECTIONS, LINE, ROWS } from '../rules.ts';
import { CELLS } from '../score.ts';

/** The 69 places where a four can lie, each as its cells. */
export const LINES: readonly (readonly number[])[] = range(CELLS).flatMap((start) =>
  DIRECTIONS.flatMap(([down, right]) => {
    const lastRow = Math.floor(start / COLUMNS) + (LINE - 1) * down;
    const lastColumn = (start % COLUMNS) + (LINE - 1) * right;
    const fits = lastRow < ROWS && lastColumn >= 0 && lastColumn < COLUMNS;
    return fits ? [range(LINE).map((step) => start + step * (down * COLUMNS + right))] : [];
  }),
);

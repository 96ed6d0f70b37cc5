import { inRows, range } from '../../base/arrays.ts';

/** Boards are drawn in units in which neighbouring cells are this far apart. */
export const PITCH = 100;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a board's cells lie. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly (readonly number[])[];
  readonly centres: readonly Point[];
  /** A cell's edge, as a relative path from its centre. */
  readonly cellPath: string;
  /** Areas off the cells that count as one of them for the pointer. */
  readonly annexes?: readonly { readonly cell: number; readonly path: string }[];
  readonly isTurned?: boolean;
}

export const translation = ({ x, y }: Point): string => `translate(${x} ${y})`;

/**
 * A relative path, begun at a point. Use it for what every cell has: Chromium handles each transformed element apart in
 * every frame that it paints, whether or not that element has changed.
 */
export const pathAt = ({ x, y }: Point, relativePath: string): string => `M${x} ${y}${relativePath}`;

export const cellsApart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y) / PITCH;

/** Square cells in reading order, with a margin all round. */
export function squareLayout(columns: number, rows: number, margin: number): Layout {
  const cells = range(columns * rows);
  const along = (line: number): number => margin + (line + 0.5) * PITCH;
  return {
    width: columns * PITCH + 2 * margin,
    height: rows * PITCH + 2 * margin,
    rows: inRows(cells, columns),
    centres: cells.map((cell) => ({ x: along(cell % columns), y: along(Math.floor(cell / columns)) })),
    cellPath: 'm-50-50h100v100h-100z',
  };
}

/** The same board, seen from the other side. Only places change, so what is drawn on a cell stays upright. */
export const turnedRound = (layout: Layout): Layout => ({
  ...layout,
  rows: layout.rows.map((row) => row.toReversed()).toReversed(),
  centres: layout.centres.map(({ x, y }) => ({ x: layout.width - x, y: layout.height - y })),
  isTurned: true,
});

/** The cell that a key leads to from `cell`, or null if it is no key for moving about. */
export function cellAfterKey({ rows, centres }: Layout, cell: number, key: string): number | null {
  const rowIndex = rows.findIndex((cells) => cells.includes(cell));
  const row = rows[rowIndex];
  // Where rows are staggered, leaning left and right by turns keeps to a column, and lets Up undo Down.
  const aim = centres[cell].x + (rowIndex % 2 === 0 ? 1 : -1);
  const miss = (other: number): number => Math.abs(centres[other].x - aim);
  const nearestIn = (cells = row): number => cells.toSorted((a, b) => miss(a) - miss(b))[0];
  const targets: Readonly<Record<string, number | undefined>> = {
    ArrowLeft: row[row.indexOf(cell) - 1] ?? cell,
    ArrowRight: row[row.indexOf(cell) + 1] ?? cell,
    ArrowUp: nearestIn(rows[rowIndex - 1]),
    ArrowDown: nearestIn(rows[rowIndex + 1]),
    Home: row[0],
    End: row.at(-1),
  };
  return targets[key] ?? null;
}

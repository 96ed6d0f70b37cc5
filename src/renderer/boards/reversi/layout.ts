import { geometryOf, type Outline } from '../../../games/reversi/geometry.ts';
import { flipsFrom, type ReversiState } from '../../../games/reversi/rules.ts';
import type { Seat } from '../../../games/seats.ts';
import { cellsApart, type Layout, PITCH, squareLayout } from '../layout.ts';

const ROW_HEIGHT = (PITCH * Math.sqrt(3)) / 2;
const HEX_MARGIN = 16;
export const SQUARE_MARGIN = 38;

/** A hexagon with a point at the top, `width` from side to side. */
export function hexagon(width: number): string {
  const [across, side] = [width / 2, width / Math.sqrt(3)];
  const rise = side / 2;
  return `m0 ${-side}l${across} ${rise}v${side}l${-across} ${rise}l${-across} ${-rise}v${-side}z`;
}

export function layoutOf(outline: Outline): Layout {
  const { shape, extent } = outline;
  if (shape === 'square') return squareLayout(extent, extent, SQUARE_MARGIN);
  const { places, rows } = geometryOf(outline);
  const width = (2 * extent + 1) * PITCH + 2 * HEX_MARGIN;
  const height = (2 * extent + 4 / 3) * ROW_HEIGHT + 2 * HEX_MARGIN;
  const centres = places.map(({ q, r }) => ({ x: width / 2 + (q + r / 2) * PITCH, y: height / 2 + r * ROW_HEIGHT }));
  return { width, height, rows, centres, cellPath: hexagon(PITCH) };
}

/**
 * The cell that the Place button covers: one beside the legal cell `selected`, and never a legal one itself. There is
 * always one, since a legal cell touches a disc. An empty cell is best, and a disc that would flip is worst.
 */
export function cellForPlaceButton(state: ReversiState, seat: Seat, selected: number): number {
  const { centres } = layoutOf(state);
  const flips = flipsFrom(state, selected, seat);
  const distance = (cell: number): number => cellsApart(centres[cell], centres[selected]);
  const cost = (cell: number): number =>
    distance(cell) + Number(state.cells[cell] !== null) + Number(flips.includes(cell));
  const free = [...centres.keys()].filter((cell) => distance(cell) < 1.5 && flipsFrom(state, cell, seat).length === 0);
  return free.reduce((best, cell) => (cost(cell) < cost(best) + 0.01 ? cell : best));
}

import { geometryOf, type Outline } from '../../../games/reversi/geometry.ts';
import { type Layout, PITCH, squareLayout } from '../layout.ts';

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

import { range } from '../../base/arrays.ts';

export type Shape = 'hex' | 'square';

/** A board's shape with its radius (hex) or its size (square). */
export interface Outline {
  readonly shape: Shape;
  readonly extent: number;
}

/** Axial coordinates on a hex board; the column and row from 0 on a square one. */
export interface Place {
  readonly q: number;
  readonly r: number;
}

/** The one thing in which the two shapes differ. Cells are numbered in reading order. */
export interface Geometry {
  readonly places: readonly Place[];
  /** Each cell's move: "1,-2" or "f5". */
  readonly names: readonly string[];
  readonly cellNamed: ReadonlyMap<string, number>;
  readonly rows: readonly (readonly number[])[];
  /** For each cell and direction, the cells from it to the edge, nearest first. */
  readonly rays: readonly (readonly (readonly number[])[])[];
}

type Direction = readonly [q: number, r: number];

// prettier-ignore
const HEX_DIRECTIONS: readonly Direction[] = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];
const SQUARE_DIRECTIONS: readonly Direction[] = [...HEX_DIRECTIONS, [1, 1], [-1, -1]];

function rowsOfPlaces({ shape, extent }: Outline): Place[][] {
  if (shape === 'square') return range(extent).map((r) => range(extent).map((q) => ({ q, r })));
  const span = range(2 * extent + 1).map((index) => index - extent);
  return span.map((r) => span.filter((q) => Math.abs(q + r) <= extent).map((q) => ({ q, r })));
}

function build(outline: Outline): Geometry {
  const isHex = outline.shape === 'hex';
  const rows = rowsOfPlaces(outline);
  const places = rows.flat();
  const nameOf = ({ q, r }: Place): string => (isHex ? `${q},${r}` : `${'abcdefghij'[q]}${r + 1}`);
  const names = places.map(nameOf);
  const cellNamed = new Map(names.map((name, cell) => [name, cell]));

  const ray = ({ q, r }: Place, direction: Direction): number[] => {
    const next = { q: q + direction[0], r: r + direction[1] };
    const cell = cellNamed.get(nameOf(next));
    return cell === undefined ? [] : [cell, ...ray(next, direction)];
  };
  const directions = isHex ? HEX_DIRECTIONS : SQUARE_DIRECTIONS;
  return {
    places,
    names,
    cellNamed,
    rows: rows.map((row) => row.map((place) => places.indexOf(place))),
    rays: places.map((place) => directions.map((direction) => ray(place, direction))),
  };
}

const built: Record<Shape, Geometry[]> = { hex: [], square: [] };

export const geometryOf = (outline: Outline): Geometry => (built[outline.shape][outline.extent] ??= build(outline));

/** A placement needs a disc two steps away, and every cell two steps from these is of their own, empty, kind. */
export function isNeverPlayable(outline: Outline, cell: number): boolean {
  const { q, r } = geometryOf(outline).places[cell];
  return outline.shape === 'hex' && q % 2 === 0 && r % 2 === 0;
}

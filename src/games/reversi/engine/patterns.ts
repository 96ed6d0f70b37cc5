import { range } from '../../../base/arrays.ts';
import { geometryOf, type Outline, type Place } from '../geometry.ts';
import { playableCells } from './layout.ts';

/** Some cells that are valued together: each way to fill them has its own weight. */
export interface Pattern {
  /** The same cells in each position that the board's symmetries take them to. */
  readonly images: readonly (readonly number[])[];
  /** The orders in which a symmetry maps the first image onto itself. */
  readonly mirrors: readonly (readonly number[])[];
}

/** The two usual boards earn larger patterns: whole lines, and these, which join a line to cells beside it. */
const PATCHES: Readonly<Record<string, readonly string[] | undefined>> = {
  square8: [
    'a1 b1 c1 d1 e1 f1 g1 h1 b2 g2',
    'a1 b1 c1 d1 e1 a2 b2 c2 d2 e2',
    'a1 b2 c3 d4 e5 f6 g7 h8 b1 a2',
    'b1 c2 d3 e4 f5 g6 h7 a1 h8',
    'c1 d2 e3 f4 g5 h6 b1 h7',
    'd1 e2 f3 g4 h5 e1 f2 g3 h4',
  ],
  hex5: ['5,0 5,-1 5,-2 5,-3 5,-4 5,-5 4,-1 4,-3 4,1 4,-5', '5,-1 5,-2 5,-3 5,-4 4,-1 4,-3 3,-1 3,-2'],
};
const LONG_SPAN = 10;
const SHORT_SPAN = 5;
const CORNER_REACH = 2;

export const boardName = ({ shape, extent }: Outline): string => `${shape}${extent}`;
export const isUsualBoard = (outline: Outline): boolean => PATCHES[boardName(outline)] !== undefined;

/** Each turn and reflection of the board, as the cell that each cell goes to. */
function symmetriesOf(outline: Outline): number[][] {
  const { places } = geometryOf(outline);
  const isHex = outline.shape === 'hex';
  const cellAt = new Map(places.map(({ q, r }, cell) => [`${q},${r}`, cell]));
  const mapping = (move: (place: Place) => number[]): number[] =>
    places.map((place, cell) => cellAt.get(move(place).join()) ?? cell);
  const turn = mapping(({ q, r }) => (isHex ? [-r, q + r] : [outline.extent - 1 - r, q]));
  const symmetries = [range(places.length), mapping(({ q, r }) => [r, q])];
  for (let index = 0; symmetries.length < (isHex ? 12 : 8); index++) {
    symmetries.push(symmetries[index].map((cell) => turn[cell]));
  }
  return symmetries;
}

/** The lines along which a disc can flip, once from each end. */
function linesOf(outline: Outline, playable: ReadonlySet<number>): number[][] {
  const { rays } = geometryOf(outline);
  const startsAt = (cell: number, ray: readonly number[]): boolean =>
    rays[ray[0]].some((back) => back.length === 1 && back[0] === cell);
  return rays
    .flatMap((all, cell) => all.filter((ray) => ray.length >= 2 && startsAt(cell, ray)).map((ray) => [cell, ...ray]))
    .filter((line) => line.every((cell) => playable.has(cell)));
}

/** The cells within reach of the first corner. */
function cornerOf(outline: Outline): number[] {
  const { rays } = geometryOf(outline);
  const grow = (cells: number[]): number[] => [
    ...new Set([...cells, ...cells.flatMap((cell) => rays[cell].flatMap((ray) => ray.slice(0, 1)))]),
  ];
  return range(CORNER_REACH).reduce(grow, [0]);
}

/** Patterns that cover every playable cell, none of them part of another. The stored weights follow this order. */
export function patternsOf(outline: Outline): Pattern[] {
  const { names } = geometryOf(outline);
  const playable = new Set(playableCells(outline));
  const span = isUsualBoard(outline) ? LONG_SPAN : SHORT_SPAN;
  const stretchesOf = (line: number[]): number[][] =>
    range(Math.ceil(line.length / 2 / span)).map((index) => line.slice(index * span, (index + 1) * span));
  const seeds = [
    ...(PATCHES[boardName(outline)] ?? []).map((patch) => patch.split(' ').map((name) => names.indexOf(name))),
    cornerOf(outline).filter((cell) => playable.has(cell)),
    ...linesOf(outline, playable).flatMap(stretchesOf),
  ];

  const symmetries = symmetriesOf(outline);
  const patterns: Pattern[] = [];
  for (const seed of seeds) {
    const holdsSeed = (image: readonly number[]): boolean => seed.every((cell) => image.includes(cell));
    if (patterns.some(({ images }) => images.some(holdsSeed))) continue;
    const all = symmetries.map((symmetry) => seed.map((cell) => symmetry[cell]));
    patterns.push({
      images: [...new Map(all.map((image) => [image.toSorted((a, b) => a - b).join(), image])).values()],
      mirrors: all.filter(holdsSeed).map((image) => image.map((cell) => seed.indexOf(cell))),
    });
  }
  return patterns;
}

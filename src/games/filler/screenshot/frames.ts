// Where in a picture a board might lie.
import type { Grid } from '../grid.ts';
import { BACKGROUND, BLACK, GREY, type Pixels, shadeAt } from './shades.ts';

export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A picture is looked at in at most this many points along its longer side. */
const MOST_POINTS = 900;
const SMALLEST_PATCH = 300;
const MOST_PATCHES = 12;
/** A line of a patch that is emptier than this, against its fullest, is only something that touches the board. */
const FULL_LINE = 0.3;

interface Points {
  readonly columns: number;
  readonly colours: Uint8Array;
}

function extentOf(lines: readonly number[]): [first: number, length: number] {
  const counts: number[] = [];
  for (const line of lines) counts[line] = (counts[line] ?? 0) + 1;
  const fullest = counts.reduce((most, count) => Math.max(most, count), 0);
  const isFull = (count = 0): boolean => count >= FULL_LINE * fullest;
  const first = counts.findIndex(isFull);
  return [first, counts.findLastIndex(isFull) - first + 1];
}

/** The frames of the largest patches of points that are `isIn`. Points join across a small gap, as at a blurred edge. */
function patchesOf({ columns, colours }: Points, isIn: (colour: number) => boolean): Frame[] {
  const isOpen = colours.map((colour) => Number(isIn(colour)));
  const steps = [1, 2, columns, 2 * columns, 2 * columns + 2, 2 * columns - 2].flatMap((step) => [step, -step]);
  const patches: number[][] = [];
  for (let start = isOpen.indexOf(1); start >= 0; start = isOpen.indexOf(1, start)) {
    const patch = [start];
    isOpen[start] = 0;
    for (const point of patch) {
      for (const step of steps) {
        const next = point + step;
        if (isOpen[next] !== 1 || Math.abs((next % columns) - (point % columns)) > 2) continue;
        isOpen[next] = 0;
        patch.push(next);
      }
    }
    if (patch.length >= SMALLEST_PATCH) patches.push(patch);
  }
  const largest = patches.sort((a, b) => b.length - a.length).slice(0, MOST_PATCHES);
  return largest.map((patch) => {
    const [x, width] = extentOf(patch.map((point) => point % columns));
    const [y, height] = extentOf(patch.map((point) => Math.floor(point / columns)));
    return { x, y, width, height };
  });
}

/** The patch itself, and the boards of square cells that share three of its sides: a black blob may hide the fourth. */
function boardsAround(patch: Frame, { columns, rows }: Grid): Frame[] {
  const [width, height] = [(patch.height * columns) / rows, (patch.width * rows) / columns];
  return [
    ...(Math.abs(width / patch.width - 1) < 0.25 ? [patch] : []),
    { ...patch, height },
    { ...patch, height, y: patch.y + patch.height - height },
    { ...patch, width },
    { ...patch, width, x: patch.x + patch.width - width },
  ];
}

export function findFrames(pixels: Pixels, grid: Grid): Frame[] {
  const stride = Math.ceil(Math.max(pixels.width, pixels.height) / MOST_POINTS);
  const [columns, rows] = [Math.floor(pixels.width / stride), Math.floor(pixels.height / stride)];
  const middle = stride >> 1;
  const colours = new Uint8Array(columns * rows).map(
    (_, point) =>
      shadeAt(pixels, (point % columns) * stride + middle, Math.floor(point / columns) * stride + middle).colour,
  );
  const isCell = (colour: number): boolean => colour !== BACKGROUND && colour !== GREY;
  // On a dark ground, only the coloured cells show where the board ends.
  const isColoured = (colour: number): boolean => isCell(colour) && colour !== BLACK;
  return [isCell, isColoured]
    .flatMap((isIn) => patchesOf({ columns, colours }, isIn))
    .flatMap((patch) => boardsAround(patch, grid))
    .map(({ x, y, width, height }) => ({
      x: x * stride,
      y: y * stride,
      width: width * stride,
      height: height * stride,
    }));
}

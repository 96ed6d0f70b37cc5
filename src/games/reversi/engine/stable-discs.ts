import type { Seat } from '../../seats.ts';
import { geometryOf } from '../geometry.ts';
import type { ReversiState } from '../rules.ts';
import { liveCells } from './layout.ts';

/** The lines through a cell, each as its two rays. A ray stops short of any cell that can never hold a disc. */
function linesThrough(state: ReversiState, cell: number, live: ReadonlySet<number>): (readonly number[])[][] {
  const { rays, places } = geometryOf(state);
  const reaches = rays[cell]
    .map((ray) => ray.filter((_, index) => ray.slice(0, index + 1).every((each) => live.has(each))))
    .filter((ray) => ray.length > 0);
  const isAcross = (a: number, b: number): boolean =>
    places[a].q + places[b].q === 2 * places[cell].q && places[a].r + places[b].r === 2 * places[cell].r;
  return reaches.flatMap((ray) =>
    reaches.filter((back) => ray[0] < back[0] && isAcross(ray[0], back[0])).map((back) => [ray, back]),
  );
}

/**
 * Those of a side's discs that are sure never to flip. A disc flips only between two neighbours in a line, and not
 * if that line is full, or if one of those neighbours is a stable disc of its own side.
 */
export function stableDiscs(state: ReversiState, seat: Seat): Set<number> {
  const live = new Set(liveCells(state));
  const discs = [...state.cells.keys()]
    .filter((cell) => state.cells[cell] === seat)
    .map((cell) => ({ cell, lines: linesThrough(state, cell, live) }));
  const stable = new Set<number>();
  const isSafe = (line: (readonly number[])[]): boolean =>
    line.some((ray) => stable.has(ray[0])) || line.flat().every((cell) => state.cells[cell] !== null);
  for (let before = -1; stable.size > before;) {
    before = stable.size;
    for (const { cell, lines } of discs) if (lines.every(isSafe)) stable.add(cell);
  }
  return stable;
}

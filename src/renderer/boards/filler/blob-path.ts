import { type Grid, placeOf } from '../../../games/filler/grid.ts';
import { PITCH, type Point } from '../layout.ts';

const INSET = 6;
const ROUNDING = 15;

/** Clockwise: right, down, left, up. Each is a quarter turn to the right of the one before. */
const HEADINGS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** A side of a cell, walked with the cell on the right hand. */
interface Side extends Point {
  readonly heading: number;
}

const turned = (heading: number, quarters: number): number => (heading + quarters + 4) % 4;
const keyOf = ({ x, y, heading }: Side): string => `${x},${y},${heading}`;

/** The rounded corner between a side and the next, which has another heading. */
function corner(from: Side, to: Side): string {
  const [into, outOf] = [HEADINGS[from.heading], HEADINGS[to.heading]];
  const [inward, nextInward] = [from, to].map(({ heading }) => HEADINGS[turned(heading, 1)]);
  const tip = (axis: 'x' | 'y'): number =>
    (from[axis] + (1 + into[axis] - inward[axis]) / 2) * PITCH + INSET * (inward[axis] + nextInward[axis]);
  const along = (direction: Point, distance: number): string =>
    `${tip('x') + direction.x * distance} ${tip('y') + direction.y * distance}`;
  return `${along(into, -ROUNDING)}Q${along(into, 0)} ${along(outOf, ROUNDING)}`;
}

/** An SVG path round some cells, a little inside their edge, with a loop for each hole. */
export function blobPath(grid: Grid, cells: readonly number[]): string {
  const places = cells.map((cell) => placeOf(grid, cell)).map(({ row, column }) => ({ x: column, y: row }));
  const members = new Set(places.map(({ x, y }) => `${x},${y}`));
  const has = ({ x, y }: Point): boolean => members.has(`${x},${y}`);
  const beyond = ({ x, y }: Point, heading: number): Point => ({
    x: x + HEADINGS[heading].x,
    y: y + HEADINGS[heading].y,
  });

  const sideAfter = (side: Side): Side => {
    const ahead = beyond(side, side.heading);
    if (!has(ahead)) return { ...side, heading: turned(side.heading, 1) };
    const left = turned(side.heading, -1);
    return has(beyond(ahead, left)) ? { ...beyond(ahead, left), heading: left } : { ...ahead, heading: side.heading };
  };

  const walked = new Set<string>();
  const loopFrom = (first: Side): string => {
    const corners: string[] = [];
    for (let side = first; !walked.has(keyOf(side)); side = sideAfter(side)) {
      walked.add(keyOf(side));
      if (sideAfter(side).heading !== side.heading) corners.push(corner(side, sideAfter(side)));
    }
    return corners.length > 0 ? `M${corners.join('L')}Z` : '';
  };
  // Every loop runs along the top of some cell.
  const tops = places.filter(({ x, y }) => !has({ x, y: y - 1 }));
  return tops.map((place) => loopFrom({ ...place, heading: 0 })).join('');
}

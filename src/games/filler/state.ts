import type { GameState } from '../game.ts';
import { opponentOf, type Pair, type Seat } from '../seats.ts';
import { flood, type Grid, neighboursOf } from './grid.ts';
import { COLOURS, type Origin, type PowerUp } from './pieces.ts';

export interface FillerState extends GameState, Grid, Origin {
  /** A blob's cells show the blob's colour. */
  readonly colours: readonly number[];
  readonly owners: readonly (Seat | null)[];
  /** Each seat's cells, oldest first, so its home leads. */
  readonly blobs: Pair<readonly number[]>;
  readonly powerUps: readonly (PowerUp | null)[];
  /** Whether a remove waits for each seat's next turn. */
  readonly isRestricted: Pair<boolean>;
  /** How many moves in a row have captured nothing. */
  readonly idleMoves: number;
  /** A hash of the seed and the moves so far, which decides re-deals. It is 0 in a concealed state. */
  readonly chance: number;
}

export const blobColour = (state: FillerState, seat: Seat): number => state.colours[state.blobs[seat][0]];

/** The cells that `seat` would capture with `colour`, in reading order. */
export function capturesOf(state: FillerState, seat: Seat, colour: number): number[] {
  const { colours, owners } = state;
  const cells: number[] = [];
  for (let cell = 0; cell < colours.length; cell++) {
    if (colours[cell] !== colour || owners[cell] !== null) continue;
    if (neighboursOf(state, cell).some((neighbour) => owners[neighbour] === seat)) cells.push(cell);
  }
  return cells;
}

/** The colours that neither blob has: four, or five while both homes of an entered board have the same. */
export function freeColours(state: FillerState): number[] {
  return COLOURS.filter((colour) => colour !== blobColour(state, 0) && colour !== blobColour(state, 1));
}

/** The two options that a remove takes from `seat`, or none if no remove waits for it. */
export function removedColours(state: FillerState, seat: Seat): number[] {
  if (!state.isRestricted[seat]) return [];
  const ranked = freeColours(state)
    .map((colour) => ({ colour, cells: capturesOf(state, seat, colour).length }))
    .sort((a, b) => b.cells - a.cells || a.colour - b.colour);
  const spared = ranked.findLast(({ cells }) => cells > 0);
  return ranked
    .filter((option) => option !== spared)
    .slice(0, 2)
    .map(({ colour }) => colour);
}

/** The unclaimed cells of the regions that touch a seat's blob, nearest first. */
export function reachOf(state: FillerState, seat: Seat): number[] {
  const blob = state.blobs[seat];
  return flood(state, blob, (cell) => state.owners[cell] === null).slice(blob.length);
}

export const touches = (state: FillerState, cell: number, seat: Seat): boolean =>
  neighboursOf(state, cell).some((next) => state.owners[next] === seat);

/** How many steps each cell is from a seat's blob, through unclaimed cells. Infinity where it cannot go. */
function stepsFrom(state: FillerState, seat: Seat): number[] {
  const steps = state.owners.map((owner) => (owner === seat ? 0 : Infinity));
  for (const cell of reachOf(state, seat)) {
    steps[cell] = 1 + Math.min(...neighboursOf(state, cell).map((next) => steps[next]));
  }
  return steps;
}

export function cellsNearerTo(state: FillerState, seat: Seat): Set<number> {
  const [own, other] = [stepsFrom(state, seat), stepsFrom(state, opponentOf(seat))];
  return new Set(reachOf(state, seat).filter((cell) => own[cell] < other[cell]));
}

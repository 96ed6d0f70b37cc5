// Game codes and the daily board name a deal by its seed, and saved games re-deal through this file.
// So the numbers that it draws, and their order, must never change.
import { inRows, range } from '../../base/arrays.ts';
import { Random } from '../../base/random.ts';
import { forEachSeat } from '../seats.ts';
import { type Grid, homeOf, neighboursOf, placeOf, stepsBetween } from './grid.ts';
import { COLOURS, type PlacedPowerUp, type PowerUp } from './pieces.ts';

const UNDEALT = 0;
const CELLS_PER_PAIR = 25;
const PAIRED: readonly PowerUp[] = ['plus', 'double', 'skip', 'remove'];

export interface DealPlan extends Grid {
  readonly withPowerUps: boolean;
}

export interface Deal {
  /** Rows of colour digits, top first. */
  readonly board: string[];
  readonly powerUps: PlacedPowerUp[];
}

/** Gives each of `cells` a random colour unlike every cell that it touches. */
export function redeal(grid: Grid, colours: readonly number[], cells: readonly number[], random: Random): number[] {
  const dealt = [...colours];
  for (const cell of cells) dealt[cell] = UNDEALT;
  for (const cell of cells.toSorted((a, b) => a - b)) {
    const touching = neighboursOf(grid, cell).map((neighbour) => dealt[neighbour]);
    dealt[cell] = random.pick(COLOURS.filter((colour) => !touching.includes(colour)));
  }
  return dealt;
}

function dealColours(grid: Grid, random: Random): number[] {
  const cells = range(grid.columns * grid.rows);
  const homes = forEachSeat((seat) => homeOf(grid, seat));
  const colours = cells.map(() => UNDEALT);
  [colours[homes[0]], colours[homes[1]]] = random.shuffled(COLOURS);
  const others = cells.filter((cell) => !homes.includes(cell));
  return redeal(grid, colours, others, random);
}

function placePowerUps(grid: Grid, random: Random): PlacedPowerUp[] {
  const area = grid.columns * grid.rows;
  const mirrorOf = (cell: number): number => area - 1 - cell;
  const stepsHome = (cell: number): number[] => forEachSeat((seat) => stepsBetween(grid, cell, homeOf(grid, seat)));
  const placed = new Map<number, PowerUp>();
  const isFree = (cell: number): boolean => !placed.has(cell) && Math.min(...stepsHome(cell)) > 1;
  const pickFree = (suits: (cell: number) => boolean): number => random.pick(range(area).filter(isFree).filter(suits));

  for (const kind of ['shuffle', 'bomb'] as const) {
    const midway = pickFree((cell) => Math.abs(stepsHome(cell)[0] - stepsHome(cell)[1]) <= 1);
    placed.set(midway, kind);
  }
  for (const pair of range(Math.round(area / CELLS_PER_PAIR))) {
    const kind = PAIRED[pair % PAIRED.length];
    const first = pickFree((cell) => cell !== mirrorOf(cell) && isFree(mirrorOf(cell)));
    placed.set(first, kind).set(mirrorOf(first), kind);
  }
  return [...placed].sort(([a], [b]) => a - b).map(([cell, kind]) => ({ ...placeOf(grid, cell), kind }));
}

export function deal(plan: DealPlan, seed: number): Deal {
  const random = new Random(seed);
  const board = inRows(dealColours(plan, random), plan.columns).map((row) => row.join(''));
  return { board, powerUps: plan.withPowerUps ? placePowerUps(plan, random) : [] };
}

const textOf = ({ board, powerUps }: Deal): string =>
  JSON.stringify([board, powerUps.map(({ row, column, kind }) => [row, column, kind])]);

export const isSameDeal = (first: Deal, second: Deal): boolean => textOf(first) === textOf(second);

/** The same deal with its colours swapped at random. Only the order in which a remove breaks ties can tell. */
export function recoloured({ board, powerUps }: Deal, random: Random): Deal {
  const swaps = random.shuffled(COLOURS);
  return { board: board.map((row) => Array.from(row, (digit) => swaps[Number(digit) - 1]).join('')), powerUps };
}

/** One of the deals that `fairSeeds` stand for, in colours of its own. */
export function fairDeal(plan: DealPlan, fairSeeds: readonly number[], seed: number): Deal {
  const random = new Random(seed);
  return recoloured(deal(plan, random.pick(fairSeeds)), random);
}

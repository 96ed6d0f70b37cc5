import { type Digit, digitOf, type NextDigit, nextOf, type SetupCode } from '../code.ts';
import type { Choices } from '../game.ts';
import { range } from '../../base/arrays.ts';
import { deal, type DealPlan, isSameDeal } from './deal.ts';
import { type Grid, placeOf } from './grid.ts';
import { COLOURS, type PlacedPowerUp, POWER_UPS } from './pieces.ts';
import { type FillerSetup, isScreenedDeal, PRESETS, SHORTEST_SIDE } from './setup.ts';

const SEEDS = 2 ** 32;
/** A board that is its seed's own deal is named by the seed. Any other is `written` out, cell by cell. */
const FORMS = ['advanced', 'classic', 'plain', 'powered', 'written'] as const;
const SIDES = range(16).map((index) => index + 1);
const ORIGINS = [undefined, 'advanced', 'classic'] as const;
/** No deal is so narrow, so a `plain` one of this width stands for `fair: 2`, and its height for the preset. */
const FAIR_WIDTH = 1;
const FAIR_HEIGHTS = { advanced: 1, classic: 2 };
const TURNS = [undefined, 0, 1] as const;

const gridOf = ({ board }: FillerSetup): Grid => ({ columns: board[0].length, rows: board.length });

function formOf(setup: FillerSetup): (typeof FORMS)[number] {
  const { seed, powerUps, dealtAs, underway } = setup;
  const plan: DealPlan = dealtAs ? PRESETS[dealtAs] : { ...gridOf(setup), withPowerUps: powerUps.length > 0 };
  if (underway || Math.min(plan.columns, plan.rows) < SHORTEST_SIDE) return 'written';
  if (!isSameDeal(deal(plan, seed), setup)) return 'written';
  return dealtAs ?? (plan.withPowerUps ? 'powered' : 'plain');
}

function writeBoard(setup: FillerSetup): Digit[] {
  const { columns, rows } = gridOf(setup);
  // Cells count from 1 here, so that 0 can end the list of power-ups.
  const cellBase = columns * rows + 1;
  return [
    digitOf(setup.dealtAs, ORIGINS),
    digitOf(setup.underway?.turn, TURNS),
    ...Array.from(setup.board.join(''), (colour) => digitOf<number>(Number(colour), COLOURS)),
    ...setup.powerUps.flatMap(({ row, column, kind }): Digit[] => [
      [row * columns + column + 1, cellBase],
      digitOf(kind, POWER_UPS),
    ]),
    [0, cellBase],
  ];
}

function readBoard(next: NextDigit, grid: Grid): Choices {
  const [dealtAs, turn] = [nextOf(next, ORIGINS), nextOf(next, TURNS)];
  const nextRow = (): string => Array.from({ length: grid.columns }, () => nextOf(next, COLOURS)).join('');
  const board = range(grid.rows).map(nextRow);
  const powerUps: PlacedPowerUp[] = [];
  for (let cell; (cell = next(grid.columns * grid.rows + 1)) > 0;) {
    powerUps.push({ ...placeOf(grid, cell - 1), kind: nextOf(next, POWER_UPS) });
  }
  return { board, powerUps, dealtAs, underway: turn === undefined ? undefined : { turn } };
}

export const code: SetupCode<FillerSetup> = {
  tag: 0,

  write(setup) {
    const fairHeight = setup.dealtAs && isScreenedDeal(setup) && FAIR_HEIGHTS[setup.dealtAs];
    const form = fairHeight ? 'plain' : formOf(setup);
    const head: Digit[] = [digitOf(form, FORMS), [setup.seed, SEEDS]];
    if (form === 'advanced' || form === 'classic') return head;
    const { columns, rows } = fairHeight ? { columns: FAIR_WIDTH, rows: fairHeight } : gridOf(setup);
    return [...head, digitOf(columns, SIDES), digitOf(rows, SIDES), ...(form === 'written' ? writeBoard(setup) : [])];
  },

  read(next) {
    const [form, seed] = [nextOf(next, FORMS), next(SEEDS)];
    if (form === 'advanced' || form === 'classic') return { seed, preset: form };
    const grid = { columns: nextOf(next, SIDES), rows: nextOf(next, SIDES) };
    const preset = Object.entries(FAIR_HEIGHTS).find(([, height]) => height === grid.rows)?.[0];
    if (form === 'plain' && grid.columns === FAIR_WIDTH && preset) return { seed, preset, fair: 2 };
    return { seed, ...(form === 'written' ? readBoard(next, grid) : { ...grid, withPowerUps: form === 'powered' }) };
  },
};

import { z } from 'zod';
import { type Message, message } from '../../base/message.ts';
import { failure, failWith, ok, type Result } from '../../base/result.ts';
import { orIssue, orSay, seatSchema, seedSchema, wholeNumber } from '../../base/validate.ts';
import { type HeadStart, headStartSchema } from '../head-start.ts';
import type { Seat } from '../seats.ts';
import { deal, type DealPlan, fairDeal, isSameDeal } from './deal.ts';
import FAIR_SEEDS from './fair-seeds.generated.json' with { type: 'json' };
import { placeOf } from './grid.ts';
import { type PlacedPowerUp, POWER_UPS } from './pieces.ts';
import { clashingCells, homesClash, readBoard } from './written-board.ts';

export const SHORTEST_SIDE = 5;
export const LONGEST_SIDE = 16;

export const PRESETS = {
  advanced: { columns: 10, rows: 10, withPowerUps: true },
  classic: { columns: 8, rows: 7, withPowerUps: false },
} as const satisfies Record<string, DealPlan>;
export type Preset = keyof typeof PRESETS;

/** A deal is kept as its board, so that it never depends on the dealer. Its seed decides the re-deals. */
export type FillerSetup = {
  seed: number;
  board: string[];
  powerUps: PlacedPowerUp[];
  /** The preset that the board came from, if any. */
  dealtAs?: Preset;
  /** Marks a board copied from the middle of a game. */
  underway?: { turn: Seat };
  isFromPhone?: true;
  /** In points. */
  headStart?: HeadStart;
};

const presetSchema = z.enum(['advanced', 'classic'], orSay(message('unknown-preset')));
const boardLimit = orSay(message('not-a-filler-board', { most: LONGEST_SIDE }));

const choicesSchema = z.strictObject({
  seed: seedSchema.default(0),
  preset: presetSchema.optional(),
  /** 2 means the same as true. */
  fair: z.literal([false, true, 2], orSay(message('unknown-fair-list'))).optional(),
  columns: wholeNumber(message('the-number-of-columns'), SHORTEST_SIDE, LONGEST_SIDE).optional(),
  rows: wholeNumber(message('the-number-of-rows'), SHORTEST_SIDE, LONGEST_SIDE).optional(),
  withPowerUps: z.boolean().optional(),
  board: z
    .array(z.string(boardLimit).regex(new RegExp(`^[1-6]{1,${LONGEST_SIDE}}$`), boardLimit))
    .min(1, boardLimit)
    .max(LONGEST_SIDE, boardLimit)
    .optional(),
  powerUps: z.array(z.strictObject({ row: z.int(), column: z.int(), kind: z.enum(POWER_UPS) })).optional(),
  dealtAs: presetSchema.optional(),
  underway: z.strictObject({ turn: seatSchema }).optional(),
  isFromPhone: z.literal(true).optional(),
  headStart: headStartSchema.optional(),
});

/** As a program wrote them, so with no digit grouping. */
const where = ({ row, column }: { row: number; column: number }): { row: string; column: string } => ({
  row: String(row),
  column: String(column),
});

function findFault({ board, powerUps, underway }: FillerSetup): Message | null {
  if (board.some((row) => row.length !== board[0].length)) return message('uneven-rows');
  const written = readBoard(board, underway !== undefined);
  const [clash] = clashingCells(written);
  if (clash !== undefined) return message('cells-clash', where(placeOf(written, clash)));
  if (homesClash(written)) return message('homes-clash');

  const claimed = new Set(written.blobs.flat());
  const holders = new Set<number>();
  for (const powerUp of powerUps) {
    const cell = powerUp.row * written.columns + powerUp.column;
    if (!board[powerUp.row]?.[powerUp.column]) return message('power-up-off-board', where(powerUp));
    if (claimed.has(cell)) return message('power-up-on-blob', where(powerUp));
    if (holders.has(cell)) return message('two-power-ups', where(powerUp));
    holders.add(cell);
  }
  return null;
}

type FillerChoices = z.infer<typeof choicesSchema>;

function settleBoard(choices: FillerChoices): Result<FillerSetup> {
  const { seed, preset, fair, columns, rows, withPowerUps, board, powerUps, dealtAs, underway } = choices;
  const isCustom = [columns, rows, withPowerUps].some((choice) => choice !== undefined);
  if ([preset, isCustom, board].filter(Boolean).length > 1) {
    return failure('several-boards-given');
  }
  if (fair && (isCustom || board)) return failure('fair-needs-preset');
  if (board) {
    const setup = { seed, board, powerUps: powerUps ?? [], ...(dealtAs && { dealtAs }), ...(underway && { underway }) };
    const fault = findFault(setup);
    return fault ? failWith(fault) : ok(choices.isFromPhone ? { ...setup, isFromPhone: true } : setup);
  }
  if (powerUps || dealtAs || underway) return failure('fields-need-board');
  if (isCustom) {
    if (!columns || !rows) return failure('custom-needs-both-sides');
    return ok({ seed, ...deal({ columns, rows, withPowerUps: withPowerUps ?? false }, seed) });
  }
  const chosen = preset ?? 'advanced';
  const dealt = fair ? fairDeal(PRESETS[chosen], FAIR_SEEDS[chosen], seed) : deal(PRESETS[chosen], seed);
  return ok({ seed, ...dealt, dealtAs: chosen });
}

function settle(choices: FillerChoices): Result<FillerSetup> {
  const [settled, { headStart }] = [settleBoard(choices), choices];
  return settled.ok && headStart ? ok({ ...settled.value, headStart }) : settled;
}

export const setupSchema = choicesSchema.transform(orIssue(settle));

/** Whether a set-up is the deal that `fair` gives for its seed, however it was asked for. */
export function isScreenedDeal({ seed, board, powerUps, dealtAs, underway }: FillerSetup): boolean {
  if (!dealtAs || underway) return false;
  return isSameDeal({ board, powerUps }, fairDeal(PRESETS[dealtAs], FAIR_SEEDS[dealtAs], seed));
}

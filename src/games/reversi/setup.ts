import { z } from 'zod';
import { failure, ok, type Result } from '../../base/result.ts';
import type { Seat } from '../seats.ts';
import { orIssue, seatSchema, wholeNumber } from '../../base/validate.ts';
import { geometryOf, type Outline, type Shape } from './geometry.ts';

export const SQUARE_SIZES = [6, 8, 10] as const;
export const LARGEST_RADIUS = 9;

export type Passing = 'free' | 'forced';

export const DEFAULTS: Readonly<Record<Shape, { extent: number; passing: Passing }>> = {
  hex: { extent: 5, passing: 'free' },
  square: { extent: 8, passing: 'forced' },
};

export type ReversiSetup = ({ shape: 'hex'; radius: number } | { shape: 'square'; size: number }) & {
  passing: Passing;
  /** Rows of X, O and _, in place of the usual start. */
  board?: string[];
  turn?: Seat;
};

export const outlineOf = (setup: ReversiSetup): Outline => ({
  shape: setup.shape,
  extent: setup.shape === 'hex' ? setup.radius : setup.size,
});

const choicesSchema = z.strictObject({
  shape: z.enum(['hex', 'square'], { error: 'The shape must be "hex" or "square".' }).optional(),
  radius: wholeNumber('The radius', 1, LARGEST_RADIUS).optional(),
  size: z.literal(SQUARE_SIZES, { error: 'The size must be 6, 8 or 10.' }).optional(),
  passing: z.enum(['free', 'forced'], { error: 'Passing must be "free" or "forced".' }).optional(),
  board: z.array(z.string().regex(/^[XO_]*$/, { error: 'A row of the board holds only X, O and _.' })).optional(),
  turn: seatSchema.optional(),
});

/** The outline that an explicit board's number of rows points to, if any. */
function outlineWithRows(rows: number): Outline | null {
  if (SQUARE_SIZES.some((size) => size === rows)) return { shape: 'square', extent: rows };
  const radius = (rows - 1) / 2;
  return Number.isInteger(radius) && radius >= 1 && radius <= LARGEST_RADIUS ? { shape: 'hex', extent: radius } : null;
}

function findMisfit(board: readonly string[], outline: Outline): string | null {
  const { rows } = geometryOf(outline);
  if (board.length !== rows.length) return `The board has ${board.length} rows, and needs ${rows.length}.`;
  const row = rows.findIndex((cells, index) => cells.length !== board[index].length);
  return row < 0 ? null : `Row ${row + 1} of the board has ${board[row].length} cells, and needs ${rows[row].length}.`;
}

function settle(choices: z.infer<typeof choicesSchema>): Result<ReversiSetup> {
  const { radius, size, board, turn } = choices;
  const drawn = board ? outlineWithRows(board.length) : null;
  const shape = choices.shape ?? (size ? 'square' : (drawn?.shape ?? 'hex'));
  if (shape === 'hex' && size) return failure('A hex board takes a radius, not a size.');
  if (shape === 'square' && radius) return failure('A square board takes a size, not a radius.');
  if (!board && turn !== undefined) return failure('A turn can only be given with a board.');

  const extent = radius ?? size ?? (drawn?.shape === shape ? drawn : DEFAULTS[shape]).extent;
  const misfit = board && findMisfit(board, { shape, extent });
  if (misfit) return failure(misfit);
  return ok({
    ...(shape === 'hex' ? { shape, radius: extent } : { shape, size: extent }),
    passing: choices.passing ?? DEFAULTS[shape].passing,
    ...(board && { board, turn: turn ?? 0 }),
  });
}

export const setupSchema = choicesSchema.transform(orIssue(settle));

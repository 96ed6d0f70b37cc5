import { z } from 'zod';
import { type Message, message } from '../../base/message.ts';
import { failure, failWith, ok, type Result } from '../../base/result.ts';
import { type HeadStart, headStartSchema } from '../head-start.ts';
import type { Seat } from '../seats.ts';
import { orIssue, orSay, seatSchema, wholeNumber } from '../../base/validate.ts';
import { cornersOf } from './corners.ts';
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
  /** In corners. */
  headStart?: HeadStart;
};

export const outlineOf = (setup: ReversiSetup): Outline => ({
  shape: setup.shape,
  extent: setup.shape === 'hex' ? setup.radius : setup.size,
});

const choicesSchema = z.strictObject({
  shape: z.enum(['hex', 'square'], orSay(message('unknown-shape'))).optional(),
  radius: wholeNumber(message('the-radius'), 1, LARGEST_RADIUS).optional(),
  size: z.literal(SQUARE_SIZES, orSay(message('unknown-size'))).optional(),
  passing: z.enum(['free', 'forced'], orSay(message('unknown-passing'))).optional(),
  board: z.array(z.string().regex(/^[XO_]*$/, orSay(message('not-a-reversi-row')))).optional(),
  turn: seatSchema.optional(),
  headStart: headStartSchema.optional(),
});

/** The outline that an explicit board's number of rows points to, if any. */
function outlineWithRows(rows: number): Outline | null {
  if (SQUARE_SIZES.some((size) => size === rows)) return { shape: 'square', extent: rows };
  const radius = (rows - 1) / 2;
  return Number.isInteger(radius) && radius >= 1 && radius <= LARGEST_RADIUS ? { shape: 'hex', extent: radius } : null;
}

function findMisfit(board: readonly string[], outline: Outline): Message | null {
  const { rows } = geometryOf(outline);
  if (board.length !== rows.length) return message('wrong-row-count', { count: board.length, needed: rows.length });
  const row = rows.findIndex((cells, index) => cells.length !== board[index].length);
  return row < 0
    ? null
    : message('wrong-row-length', { row: row + 1, count: board[row].length, needed: rows[row].length });
}

function settle(choices: z.infer<typeof choicesSchema>): Result<ReversiSetup> {
  const { radius, size, board, turn, headStart } = choices;
  const drawn = board ? outlineWithRows(board.length) : null;
  const shape = choices.shape ?? (size ? 'square' : (drawn?.shape ?? 'hex'));
  if (shape === 'hex' && size) return failure('hex-takes-radius');
  if (shape === 'square' && radius) return failure('square-takes-size');
  if (!board && turn !== undefined) return failure('turn-needs-board');
  if (board && headStart) return failure('head-start-needs-usual-start');

  const extent = radius ?? size ?? (drawn?.shape === shape ? drawn : DEFAULTS[shape]).extent;
  const misfit = board && findMisfit(board, { shape, extent });
  if (misfit) return failWith(misfit);
  const most = headStart ? cornersOf({ shape, extent }).length : 0;
  if (headStart && headStart.amount > most) return failure('too-many-corners', { most });
  return ok({
    ...(shape === 'hex' ? { shape, radius: extent } : { shape, size: extent }),
    passing: choices.passing ?? DEFAULTS[shape].passing,
    ...(board && { board, turn: turn ?? 0 }),
    ...(headStart && { headStart }),
  });
}

export const setupSchema = choicesSchema.transform(orIssue(settle));

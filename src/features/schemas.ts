// Small schemas that several calls share.
import { z } from 'zod';
import { message } from '../base/message.ts';
import { isJsonWithin } from '../base/size.ts';
import { orIssue, orSay, seatSchema } from '../base/validate.ts';
import { LARGEST_HEAD_START } from '../games/head-start.ts';
import { TOP_RUNG } from '../games/ladder.ts';
import { LEVELS } from '../games/levels.ts';
import { GAME_IDS } from '../games/registry.ts';
import type { Pair } from '../games/seats.ts';
import { tidyName } from './accounts/names.ts';
import { MOST_FREE_HELPS } from './play/handicap.ts';
import type { Player } from './play/record.ts';
import { LONGEST_BASE_MS, LONGEST_INCREMENT_MS, type TimeControl } from './play/time-control.ts';

const MOST_MOVES = 5000;
/** Twice what the largest board needs, with a power-up on every cell. */
const LONGEST_CHOICES = 20_000;

/** Types a schema as read-only. Zod's own `readonly()` freezes even what it rejects, and throws on a typed array. */
type Unchanged<Value> = z.ZodType<Value, Value>;

export const idSchema = z.int().positive();

/** One of 2^52, so that two computers never choose the same. */
export const randomId = (): number => Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 12n) + 1;

/** In milliseconds since 1970, and within what a date can be. */
export const instantSchema = z.int().min(0).max(8e15);
export const gameIdSchema = z.enum(GAME_IDS);
export const strengthSchema = z.union([
  z.strictObject({ level: z.enum(LEVELS) }),
  z.strictObject({ rung: z.int().min(1).max(TOP_RUNG) }),
]);
export const moveSchema = z.string().max(16);
export const movesSchema: Unchanged<readonly string[]> = z.array(moveSchema).max(MOST_MOVES);

/** Each game's own schema checks the choices in full. */
export const choicesSchema = z
  .record(z.string(), z.unknown())
  .refine(
    (choices) => isJsonWithin(choices, LONGEST_CHOICES),
    orSay(message('too-big', { kind: 'string', most: LONGEST_CHOICES })),
  );

export const sharedGameSchema = z.strictObject({ gameId: gameIdSchema, setup: choicesSchema, moves: movesSchema });

const freeHelps = z.int().min(0).max(MOST_FREE_HELPS);

export const handicapSchema = z.strictObject({
  seat: seatSchema,
  headStart: z.int().min(0).max(LARGEST_HEAD_START),
  hints: freeHelps,
  takeBacks: freeHelps,
});

export const handicapInPlaySchema = handicapSchema.extend({ hintsLeft: freeHelps, takeBacksLeft: freeHelps });

const baseMs = z.int().min(1000).max(LONGEST_BASE_MS);

export const timeControlSchema: Unchanged<TimeControl> = z.strictObject({
  baseMs: z.tuple([baseMs, baseMs]),
  incrementMs: z.int().min(0).max(LONGEST_INCREMENT_MS),
});

const nameSchema = z.string().transform(orIssue(tidyName));

export const playerSchema: Unchanged<Player> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('user'), userId: idSchema }),
  z.strictObject({ kind: z.literal('guest'), name: nameSchema.optional() }),
  z.strictObject({ kind: z.literal('computer'), strength: strengthSchema }),
]);

export const playersSchema: Unchanged<Pair<Player>> = z.tuple([playerSchema, playerSchema]);

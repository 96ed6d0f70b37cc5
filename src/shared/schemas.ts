// Small schemas that several calls share.
import { z } from 'zod';
import { LEVELS } from '../games/levels.ts';
import { GAME_IDS } from '../games/registry.ts';

const MOST_MOVES = 5000;

export const idSchema = z.int().positive();
export const gameIdSchema = z.enum(GAME_IDS);
export const levelSchema = z.enum(LEVELS);
export const moveSchema = z.string().max(16);
export const movesSchema = z.array(moveSchema).max(MOST_MOVES).readonly();

/** Each game's own schema checks the choices in full. */
export const choicesSchema = z.record(z.string(), z.unknown());

export const sharedGameSchema = z.strictObject({ gameId: gameIdSchema, setup: choicesSchema, moves: movesSchema });

const playerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('user'), userId: idSchema }),
  z.strictObject({ kind: z.literal('guest') }),
  z.strictObject({ kind: z.literal('computer'), level: levelSchema }),
]);

export const playersSchema = z.tuple([playerSchema, playerSchema]).readonly();

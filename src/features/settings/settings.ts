import { z } from 'zod';
import { MASTER_THINKING_MS } from '../../games/levels.ts';
import { languageSchema } from './calls.ts';
import { choicesSchema, gameIdSchema, playersSchema, timeControlSchema } from '../schemas.ts';

const lastGameSchema = z.strictObject({
  choices: choicesSchema,
  players: playersSchema,
  clock: timeControlSchema.optional(),
  isEvenStart: z.boolean().optional(),
});

export type LastGame = z.infer<typeof lastGameSchema>;

/** What is kept for each user. */
export const settingsSchema = z.strictObject({
  /** Null follows the welcome screen. */
  language: languageSchema.nullable(),
  theme: z.enum(['system', 'light', 'dark']),
  isMuted: z.boolean(),
  volume: z.number().min(0).max(1),
  animationSpeed: z.enum(['slow', 'normal', 'fast', 'off']),
  showsPreviews: z.boolean(),
  marksLegalMoves: z.boolean(),
  showsShapes: z.boolean(),
  /** Null until the user has said: then it depends on the board. */
  placesInOneClick: z.boolean().nullable(),
  /** The Practice switch. While it is null, the opponent decides. */
  practises: z.boolean().nullable(),
  /** Whether the coach sits beside an unranked game. Null until the user has said: then it depends on the opponent. */
  isCoached: z.boolean().nullable(),
  masterMs: z.int().min(50).max(30_000),
  /** The set-up screen's last choices for each way to play, the latest first. */
  lastGames: z.partialRecord(gameIdSchema, z.array(lastGameSchema).max(3)),
  lessonsOffered: z.array(gameIdSchema).max(100),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  theme: 'system',
  isMuted: false,
  volume: 0.6,
  animationSpeed: 'normal',
  showsPreviews: true,
  marksLegalMoves: true,
  showsShapes: true,
  placesInOneClick: null,
  practises: null,
  isCoached: null,
  masterMs: MASTER_THINKING_MS,
  lastGames: {},
  lessonsOffered: [],
};

import { z } from 'zod';
import { gameIdSchema, idSchema, instantSchema } from '../../features/schemas.ts';
import { idFrom } from '../data/table.ts';

/** When a user should next meet a puzzle. One of their own mistakes is the position after `ply` moves of a game. */
export const storedCardSchema = z.strictObject({
  id: idSchema,
  userId: idSchema,
  gameId: gameIdSchema,
  deck: z.string().max(64),
  puzzleId: z.string().max(64),
  savedId: idSchema.nullable(),
  ply: z.int().min(0).nullable(),
  solvedInARow: z.int().min(0),
  dueAt: instantSchema,
  changedAt: instantSchema,
});

export type StoredCard = Readonly<z.infer<typeof storedCardSchema>>;

export const cardIdOf = ({
  userId,
  gameId,
  deck,
  puzzleId,
}: Pick<StoredCard, 'userId' | 'gameId' | 'deck' | 'puzzleId'>): number =>
  idFrom('card', userId, gameId, deck, puzzleId);

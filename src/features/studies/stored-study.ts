import { z } from 'zod';
import { idSchema, instantSchema } from '../schemas.ts';
import { annotatedGameSchema } from './annotated-game.ts';

export const storedStudySchema = z.strictObject({
  id: idSchema,
  userId: idSchema,
  /** The finished game that it is the study of, if any. */
  savedId: idSchema.nullable(),
  game: annotatedGameSchema,
  updatedAt: instantSchema,
});

export type StoredStudy = Readonly<z.infer<typeof storedStudySchema>>;

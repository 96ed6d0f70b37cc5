import { z } from 'zod';
import { type AnnotatedGame, LONGEST_DETAIL } from './annotated-game.ts';
import { isWellFormed, LONGEST_COMMENT, MOST_TREE_MOVES } from './game-tree.ts';
import { choicesSchema, gameIdSchema, moveSchema } from '../schemas.ts';

const comment = z.string().min(1).max(LONGEST_COMMENT).optional();
const detail = z.string().max(LONGEST_DETAIL).nullable();
const nodeSchema = z.strictObject({ ply: z.int(), move: moveSchema, comment });

/** Checks the shape. The game's own schema checks the set-up, and `replayTree` the moves. */
export const annotatedGameSchema: z.ZodType<AnnotatedGame, AnnotatedGame> = z.strictObject({
  gameId: gameIdSchema,
  setup: choicesSchema,
  tree: z.strictObject({ comment, nodes: z.array(nodeSchema).max(MOST_TREE_MOVES) }).refine(isWellFormed),
  startPly: z.int().min(0).max(MOST_TREE_MOVES),
  names: z.tuple([detail, detail]),
  event: detail,
  date: z
    .string()
    .regex(/^\d{4}(?:-\d\d){0,2}$/)
    .nullable(),
  winner: z.literal([0, 1, 'draw']).nullable(),
});

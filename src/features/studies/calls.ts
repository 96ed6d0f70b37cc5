import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import type { GameId } from '../../games/registry.ts';
import { takes } from '../call.ts';
import type { Review } from '../coach/review.ts';
import { idSchema } from '../schemas.ts';
import { annotatedGameSchema, type AnnotatedGame, type GameDetails } from './annotated-game.ts';

export interface ListedStudy extends GameDetails {
  readonly studyId: number;
  readonly gameId: GameId;
  readonly name: Message;
  /** Of the main line. */
  readonly moveCount: number;
  /** In milliseconds since 1970. */
  readonly updatedAt: number;
}

export interface OpenedStudy {
  readonly studyId: number;
  /** The finished game that it is the study of, if any. */
  readonly savedId: number | null;
  readonly game: AnnotatedGame;
  /** Of its main line. A finished game has its own. */
  readonly review: Review | null;
}

const studyId = idSchema;

/** The games that the logged-in user has worked on. They count for nothing. */
export const studyCalls = {
  /** The page chooses a new study's id, so a save can be repeated safely. */
  saveStudy: takes({ studyId, savedId: idSchema.nullable(), game: annotatedGameSchema }).gives(),
  /** The one changed last comes first. */
  listStudies: takes({ page: z.int().min(0).max(1e6) }).gives<{ studies: ListedStudy[]; total: number }>(),
  getStudy: takes({ studyId }).gives<OpenedStudy>(),
  /** The latest study of a finished game, by its id, or of a game from outside. */
  findStudy: takes({ game: z.union([idSchema, annotatedGameSchema]) }).gives<OpenedStudy | null>(),
  /** The id of the user's own finished game, if `game` is a bare copy of it, as a code is. */
  findOriginal: takes({ game: annotatedGameSchema }).gives<number | null>(),
  deleteStudy: takes({ studyId }).gives(),
};

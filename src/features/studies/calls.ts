import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import type { AnnotatedGame, GameDetails } from './annotated-game.ts';
import type { Review } from '../coach/review.ts';
import { annotatedGameSchema } from './annotated-game-schema.ts';
import { idSchema } from '../schemas.ts';
import { takes } from '../call.ts';

export interface ListedKeptGame extends GameDetails {
  readonly keptId: number;
  readonly name: Message;
  /** Of the main line. */
  readonly moveCount: number;
  /** In milliseconds since 1970. */
  readonly changedAt: number;
}

export interface KeptGame {
  readonly game: AnnotatedGame;
  /** Of its main line. */
  readonly review: Review | null;
}

/** Games that the logged-in user brought in or studied, and chose to keep. They count for nothing. */
export const keptGameCalls = {
  /**
   * Keeps a game, or with `keptId` its changes, and gives that id. Main adds the review that it has lately made of the
   * main line, or that of `savedId`, the user's own game from which the study began.
   */
  keepGame: takes({
    keptId: idSchema.nullable(),
    game: annotatedGameSchema,
    savedId: idSchema.nullable(),
  }).gives<number>(),
  /** The one changed last comes first. */
  listKeptGames: takes({ page: z.int().min(0).max(1e6) }).gives<{ games: ListedKeptGame[]; total: number }>(),
  getKeptGame: takes({ keptId: idSchema }).gives<KeptGame>(),
  deleteKeptGame: takes({ keptId: idSchema }).gives(),
};

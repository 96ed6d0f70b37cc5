import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import type { Analysis, Progress } from './analysis.ts';
import type { Remark } from './companion.ts';
import type { Focus } from './focus.ts';
import type { Lesson } from './lesson.ts';
import type { JudgedMove, Review } from './review.ts';
import type { SharedGame } from '../sharing/codes.ts';
import { gameIdSchema, idSchema, moveSchema, movesSchema, sharedGameSchema } from '../schemas.ts';
import { takes, takesNothing } from '../call.ts';

/** In effect, until it is stopped. */
export const LONGEST_ANALYSIS_MS = 24 * 60 * 60 * 1000;

export interface Hint {
  readonly move: string;
  readonly reason: Message;
}

/** How work for the coach ends. It does one thing at a time, so a new request cancels the last. */
export type Coached<Answer> = { readonly kind: 'answer'; readonly answer: Answer } | { readonly kind: 'cancelled' };

/** A wrong move's lesson, or else the move and the best replies, up to the learner's next choice. */
export type Tried = { readonly miss: Lesson } | { readonly moves: readonly string[] };

export interface ReviewProgress {
  /** The moves that have just been judged, perhaps not for the first time, each after its ply. */
  readonly judged: readonly (readonly [number, JudgedMove])[];
  /** How much of the review is done, from 0 to 1. */
  readonly fraction: number;
}

/** `ticket` is the one that the work was asked for with. */
export type ReviewNews = ReviewProgress & { readonly ticket: number };
export type AnalysisNews = Progress & { readonly ticket: number };

export const coachCalls = {
  hint: takes({ revision: z.int() }).gives<Coached<Hint>>(),
  /** Gives the present match whole, for the analysis board. */
  analyseMatch: takesNothing.gives<SharedGame & { startPly: number }>(),
  /** Values the moves at the end of `game`, and tells of each depth and proof on the way. */
  analyse: takes({
    game: sharedGameSchema,
    ms: z.int().min(0).max(LONGEST_ANALYSIS_MS),
    ticket: z.int().default(0),
  }).gives<Coached<Analysis>>(),
  /** `game` is one of the user's finished games, whose review is kept, or any other written out. */
  review: takes({
    game: z.union([idSchema, sharedGameSchema]),
    /** How many moves of a game that is written out were given, and are not to be judged. */
    startPly: z.int().min(0).default(0),
    ticket: z.int(),
  }).gives<Coached<Review>>(),
  /** Judges a move at the end of `game`. A null move asks for the best one. */
  tryMove: takes({
    game: sharedGameSchema,
    move: moveSchema.nullable(),
    /** Moves that are known to be right. */
    answers: movesSchema.optional(),
  }).gives<Coached<Tried>>(),
  /** Has the coach of a coached game think about the position, while the player does. */
  watchPosition: takesNothing.gives(),
  /** What it has to say of a move that is about to be made. It answers at once, with nothing if it is not ready. */
  askCoach: takes({ move: moveSchema, revision: z.int() }).gives<Remark | null>(),
  getFocus: takes({ gameId: gameIdSchema }).gives<Focus>(),
  /** Reviews one more of the games that the focus is drawn from, unless a game is running. Tells whether it did. */
  reviewNext: takesNothing.gives<boolean>(),
  stopCoach: takesNothing.gives(),
};

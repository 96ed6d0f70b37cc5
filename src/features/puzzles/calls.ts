import { z } from 'zod';
import type { Name } from '../../games/game.ts';
import type { GameId } from '../../games/registry.ts';
import { ALL_THEMES, type Theme } from '../../games/themes.ts';
import { takes, takesNothing } from '../call.ts';
import type { Exercise } from '../coach/lesson.ts';
import { gameIdSchema } from '../schemas.ts';
import type { ChapterId } from './puzzles.ts';

export interface DeckProgress {
  readonly total: number;
  /** Those that were solved at the first try when last met. */
  readonly solved: number;
}

export interface PuzzleProgress {
  /** For each theme on each of the game's boards that has puzzles of it. */
  readonly stock: readonly (DeckProgress & { readonly theme: Theme; readonly board: string })[];
  readonly mistakes: DeckProgress & {
    readonly due: number;
    /** When the first comes round, in milliseconds since 1970. */
    readonly firstDueAt: number | null;
  };
}

export interface Puzzle extends Exercise {
  readonly id: string;
  /** For an own mistake: the game that it comes from. */
  readonly origin: { readonly savedId: number; readonly opponent: Name } | null;
}

export interface Course {
  /** What each theme's idea is shown on, for each board. Its chapter takes the first. */
  readonly examples: readonly { readonly theme: Theme; readonly board: string; readonly example: Exercise }[];
  readonly finished: readonly ChapterId[];
}

const gameId = gameIdSchema;
const deck = z.enum(['mistakes', ...ALL_THEMES]);

export const puzzleCalls = {
  getPuzzleProgress: takes({ gameId }).gives<PuzzleProgress>(),
  /** The games that have any, the one with most first. */
  getMistakesDue: takesNothing.gives<{ gameId: GameId; count: number }[]>(),
  /** Null if no own mistake is due. Without a `board`, any will do. */
  nextPuzzle: takes({ gameId, deck, board: z.string().max(32).optional() }).gives<Puzzle | null>(),
  recordPuzzle: takes({ gameId, deck, id: z.string().max(32), isSolved: z.boolean() }).gives(),
  getCourse: takes({ gameId }).gives<Course>(),
  finishChapter: takes({ gameId, chapter: z.enum(['basics', ...ALL_THEMES]) }).gives(),
};

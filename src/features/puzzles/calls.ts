import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import { type Deck, DECKS, type Goal } from './puzzles.ts';
import type { Pair } from '../../games/seats.ts';
import type { MoveValue } from '../../games/move-value.ts';
import type { ListedMove, Position, SeatView } from '../play/match-view.ts';
import { gameIdSchema, moveSchema } from '../schemas.ts';
import { takes } from '../call.ts';

export interface DeckProgress {
  readonly total: number;
  /** Those that were solved at the first try when last met. */
  readonly solved: number;
  /** Of those met before and of all own mistakes, how many have come round again. */
  readonly due: number;
  /** When the first of them comes round, in milliseconds since 1970. */
  readonly firstDueAt: number | null;
}

/** A question, without its answer. */
export interface Puzzle {
  readonly id: string;
  readonly name: Message;
  readonly position: Position;
  readonly goal: Goal;
  /** For an own mistake: the game that it comes from, and what was played there. */
  readonly origin: { readonly savedId: number; readonly seats: Pair<SeatView>; readonly played: ListedMove } | null;
}

/** A legal move in a puzzle, and what it is worth. */
export interface JudgedAnswer extends ListedMove {
  readonly value: MoveValue;
  readonly summary: Message;
  readonly solves: boolean;
}

export interface PuzzleSolution {
  /** Only a solve at the first try counts. */
  readonly result: 'solved' | 'solved-late' | 'shown';
  readonly reason: Message;
  readonly isProven: boolean;
  /** Every legal move, best first. */
  readonly answers: readonly JudgedAnswer[];
  /** The answer and the best play after it, each move with the position that it leads to. */
  readonly line: readonly (ListedMove & { readonly position: Position })[];
  readonly dueAt: number;
}

export type PuzzleVerdict = { readonly miss: JudgedAnswer } | { readonly solution: PuzzleSolution };

export const puzzleCalls = {
  getPuzzleProgress: takes({ gameId: gameIdSchema }).gives<Record<Deck, DeckProgress>>(),
  /** Null if the deck is empty, or no own mistake is due. */
  nextPuzzle: takes({ gameId: gameIdSchema, deck: z.enum(DECKS) }).gives<Puzzle | null>(),
  /** A null move gives up, and asks for the answer. */
  answerPuzzle: takes({ id: z.string().max(32), move: moveSchema.nullable() }).gives<PuzzleVerdict>(),
};

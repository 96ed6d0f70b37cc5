import type { Game, GameState } from '../../games/game.ts';
import type { MoveValue } from '../../games/move-value.ts';
import type { Seat } from '../../games/seats.ts';
import { type Analysis, valueOf } from './analysis.ts';
import type { Lesson } from './lesson.ts';
import { type Judgement, judgeMove } from './verdict.ts';

/** Raise it when the coach would judge or teach otherwise. Reviews of another edition are made again. */
export const REVIEW_EDITION = 6;

/** A move, with what the engine made of the position before it. */
export interface JudgedMove extends Analysis, Judgement {
  readonly seat: Seat;
  readonly move: string;
  /** A fault has one, once the review is whole. */
  readonly lesson?: Lesson;
}

/** Entry `n` is about the move after the first `n`. It is null for a move that was given, or is still to be judged. */
export type Review = readonly (JudgedMove | null)[];

/** The moves that have been judged, each with its place in the game. */
export const judgedIn = (review: Review): (JudgedMove & { readonly ply: number })[] =>
  review.flatMap((judged, ply) => (judged ? [{ ...judged, ply }] : []));

export const playedValue = ({ move, values }: Pick<JudgedMove, 'move' | 'values'>): MoveValue => valueOf(move, values);

export function judge(game: Game, before: GameState, move: string, analysis: Analysis): JudgedMove {
  if (before.turn === null) throw new Error('A finished game has no move to judge.');
  return { seat: before.turn, move, ...analysis, ...judgeMove(game, before, move, analysis) };
}

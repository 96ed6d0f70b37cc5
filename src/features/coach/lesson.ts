// What a fault can teach.
import { unwrap } from '../../base/result.ts';
import type { Engine } from '../../games/engine.ts';
import type { GameState, Step } from '../../games/game.ts';
import type { MoveValue } from '../../games/move-value.ts';
import { playMove } from '../../games/play.ts';
import { type GameId, games } from '../../games/registry.ts';
import { Deadline } from '../../games/search/deadline.ts';
import type { Finding } from '../../games/theme.ts';
import { syllabuses, type Theme } from '../../games/themes.ts';
import type { SharedGame } from '../sharing/codes.ts';
import { type Valuation, valueOf } from './analysis.ts';
import { isFault, judgeMove } from './verdict.ts';

const NODES_FOR_A_LINE = 30_000_000;

export interface Lines {
  /** The fault, and then its punishment. */
  readonly played: readonly string[];
  /** The best move, and the best play after it. */
  readonly better: readonly string[];
  /** Every move that would have been no fault, the best first. */
  readonly answers: readonly string[];
}

export interface Lesson extends Lines {
  /** Null if no theme is true of the fault. */
  readonly finding: Finding<Theme> | null;
}

/** A lesson, and the game up to the position that it is about. */
export interface Exercise {
  readonly game: SharedGame;
  readonly lesson: Lesson;
}

/** `moves` are legal from `state`. */
export function stepsFrom(gameId: GameId, state: GameState, moves: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (const move of moves) steps.push(unwrap(playMove(games[gameId], steps.at(-1)?.state ?? state, move)));
  return steps;
}

export function lessonFrom(gameId: GameId, before: GameState, { played, better, answers }: Lines): Lesson {
  const [ownSteps, bestSteps] = [played, better].map((line) => stepsFrom(gameId, before, line));
  const comparison = { before, seat: ownSteps[0].seat, played: ownSteps, better: bestSteps };
  return { played, better, answers, finding: syllabuses[gameId].diagnose(comparison) };
}

export const answersIn = (gameId: GameId, state: GameState, valuation: Valuation): string[] =>
  valuation.values
    .map(({ move }) => move)
    .filter((move) => !isFault(judgeMove(games[gameId], state, move, valuation).verdict));

/** A fault, with all that is known of the position in which it was made. */
export interface Teachable {
  readonly gameId: GameId;
  readonly state: GameState;
  readonly move: string;
  readonly valuation: Valuation;
}

/** Without an engine, it makes do with the lines that the valuation has. */
export function teach(
  { gameId, state, move, valuation }: Teachable,
  engine?: Engine,
  isCancelled?: () => boolean,
): Lesson {
  const lineOf = (value: MoveValue): readonly string[] =>
    engine?.wholeLine?.(state, value, Deadline.afterNodes(NODES_FOR_A_LINE, isCancelled)) ?? value.line;
  return lessonFrom(gameId, state, {
    played: lineOf(valueOf(move, valuation.values)),
    better: lineOf(valuation.values[0]),
    answers: answersIn(gameId, state, valuation),
  });
}

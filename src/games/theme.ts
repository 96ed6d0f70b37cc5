import type { Message } from '../base/message.ts';
import type { GameState, Step } from './game.ts';
import type { Seat } from './seats.ts';

/** A fault beside the better move, each with the best play that follows it. Neither line is empty. */
export interface Comparison<State extends GameState = GameState, Effects = unknown> {
  readonly before: State;
  readonly seat: Seat;
  readonly played: readonly Step<State, Effects>[];
  readonly better: readonly Step<State, Effects>[];
}

/** A sentence, and the picture that it is about. */
export interface Point {
  /** Speaks to the player who made the move. */
  readonly why: Message;
  /** How many moves of its line lead to the picture. */
  readonly shown: number;
  /** The cells to ring in it. */
  readonly cells: readonly number[];
}

/** What went wrong with a move: a point about the played line. */
export interface Finding<Theme extends string> extends Point {
  readonly theme: Theme;
  /** What the better line does instead. Only the plainest form of a theme has one, and can be its chapter's example. */
  readonly remedy?: Point;
  /** How many moves ahead the player had to look. */
  readonly sight: number;
  /** How many good moves make the point when the position is tried again, unless it takes all the rest of the game. */
  readonly moves: number | 'all';
}

/** Says only what the rules show in the two lines, and nothing if its theme is not true of them. */
export type Recogniser<Theme extends string, Given> = (given: Given) => Finding<Theme> | null;

export function firstFinding<Theme extends string, Given>(
  recognisers: readonly Recogniser<Theme, Given>[],
  given: Given,
): Finding<Theme> | null {
  for (const recognise of recognisers) {
    const finding = recognise(given);
    if (finding) return finding;
  }
  return null;
}

/** The most usual finding: one that shows in the move itself or the reply, and that one good move mends. */
export const plainFinding = <Theme extends string>(
  theme: Theme,
  why: Message,
  cells: readonly number[],
  shown = 1,
): Finding<Theme> => ({ theme, why, cells, shown, sight: Math.ceil(shown / 2), moves: 1 });

export const withRemedy = <Theme extends string>(
  finding: Finding<Theme>,
  why: Message,
  cells = finding.cells,
  shown = 1,
): Finding<Theme> => ({ ...finding, remedy: { why, cells, shown } });

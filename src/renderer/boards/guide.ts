import type { Message } from '../../base/message.ts';
import type { Choices } from '../../games/game.ts';
import type { BoardView } from './look.ts';

/** A position, as the rules reach it. */
export interface Scene {
  readonly choices: Choices;
  readonly moves?: Iterable<string>;
}

export interface Marks extends Pick<BoardView, 'suggestion' | 'continuation'> {
  readonly annotations?: Readonly<Record<string, string | Message>>;
}

/** A rule, with its picture. */
export interface Topic {
  readonly heading: Message;
  readonly text: Message;
  readonly scene: Scene;
  readonly marks?: Marks;
  /** The picture in words. */
  readonly description: Message;
}

/** One step of the lesson on the rules. The learner has seat 0. */
export interface Drill {
  readonly heading: Message;
  readonly task: Message;
  readonly scene: Scene;
  /** Every way to solve it, with the opponent's moves in their places. Hints follow the first. */
  readonly lines: readonly (readonly string[])[];
  /** After a legal move that is on no line. */
  readonly hint: Message;
  readonly outcome: Message;
}

/** A game's rules, to read and to try. */
export interface Guide {
  readonly rules: readonly Topic[];
  readonly lesson: readonly Drill[];
}

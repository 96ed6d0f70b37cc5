import type { Message } from '../base/message.ts';
import type { Choices } from './game.ts';
import type { Result } from '../base/result.ts';
import type { Seat } from './seats.ts';

/** A move in the form that the rules take, with its player where the text says. */
export interface WrittenMove {
  readonly move: string;
  readonly seat?: Seat;
}

/**
 * One way in which people list a game's moves. It sees lower-case lines, with single spaces and plain dashes.
 * Its patterns are sticky, and must take bounded time at each place, because the text may be hostile.
 */
export interface ListStyle {
  /** What may stand between moves: separators, move numbers, a closing score. It is tried first. */
  readonly between: RegExp;
  /** Anything that is meant as a move, legal or not. */
  readonly move: RegExp;
  tidy(written: string): Result<string>;
  /** The boards that a list under `title` may have been played on, the usual one first. */
  boards(title: string): Choices[];
  /** A title line that names a board, as an example. */
  readonly boardTitle?: string;
  /** Why the lines of moves could be read in more than one way, if they could. */
  findDoubt?(lines: readonly string[]): Message | null;
}

/** How people and other programs write a game down. */
export interface Transcripts {
  readonly styles: readonly ListStyle[];
  /** The move that passes. Records often add it after the end. */
  readonly pass?: string;
  /** Reads a file format of the game's own, or gives null if `text` is not in it. */
  readFile?(text: string): Result<{ choices: Choices; moves: WrittenMove[] }> | null;
}

/** A sticky pattern for the first of `patterns` that matches. */
export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'y');

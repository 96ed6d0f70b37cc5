import type { Message } from '../base/message.ts';
import type { Choices } from './game.ts';
import type { Result } from '../base/result.ts';
import type { Seat } from './seats.ts';

/** A move in the form that the rules take, with its player where the text says. */
export interface WrittenMove {
  readonly move: string;
  readonly seat?: Seat;
  /** The index of the move that it answers, or -1 for the start. If absent, that is the move before it. */
  readonly after?: number;
  comment?: string;
}

/** What a file says about a game, in the file's own spelling. */
export interface WrittenDetails {
  readonly names?: readonly (string | undefined)[];
  readonly event?: string;
  readonly date?: string;
  /** The first player's lead, of which only the sign counts. */
  readonly lead?: number;
  readonly startPly?: number;
  /** On the start. */
  readonly comment?: string;
}

/** A game that has been read, but not yet held against the rules. */
export interface WrittenGame extends WrittenDetails {
  readonly choices: Choices;
  readonly moves: readonly WrittenMove[];
}

/** A game that has been found in a file. It is read when it is called, so that a long file need not be kept read. */
export type Found<Game> = () => Result<Game>;

/** A game that has a line to itself in a list. */
export interface ListedLine {
  readonly moves: readonly string[];
  /** What stands beside the moves. */
  readonly label: string;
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
  /** Gives the moves their meaning, where that depends on all of them or on their title. */
  restate?(moves: readonly string[], title: string): Result<readonly string[]>;
  /** The boards that a list under `title` may have been played on, the usual one first. */
  boards(title: string, firstMove?: string): Choices[];
  /** A title line that names a board, as an example. */
  readonly boardTitle?: string;
  /** Why the lines of moves could be read in more than one way, if they could. */
  findDoubt?(lines: readonly string[]): Message | null;
  /** Whether plain words can pass for its moves. It is then tried only on a text in which no other style sees any. */
  readonly isLastResort?: boolean;
  /** Whether nearly any line of its moves is a legal game, so that being one does not show that it was meant as one. */
  readonly opensAnywhere?: boolean;
  /** Reads a line of a list of games, in its own letter case. */
  readListed?(line: string): ListedLine | null;
  /** Whether these lines are a game each, although they might also be read as one game. */
  isList?(lines: readonly string[]): boolean;
}

/** PGN headers. Those that are read have their names in lower case. */
export type Tags = ReadonlyMap<string, string>;

/** Gives the bytes of the file of that name, in any letter case, beside the one that is being read. */
export type FileBeside = (name: string) => Uint8Array | null;

/** How people and other programs write a game down. Each reader gives null for what is not in its format. */
export interface Transcripts<Setup = Choices> {
  readonly styles: readonly ListStyle[];
  /** The move that passes. Records often add it after the end. */
  readonly pass?: string;
  readFile?(text: string): Found<WrittenGame>[] | null;
  readBinaryFile?(bytes: Uint8Array, beside: FileBeside): Result<Found<WrittenGame>[]> | null;
  /** Reads the board that a lower-case line starts with. `rest` may hold moves. */
  readBoardLine?(line: string): Result<{ choices: Choices; rest: string }> | null;
  readTags?(tags: Tags): Result<Choices> | null;
  /** Null where only a game code can say what the set-up is, as with `writeMoves`. */
  writeTags(setup: Setup): Tags | null;
  /** The moves as other programs read them. */
  writeMoves(setup: Setup, moves: readonly string[]): string | null;
  /** The position after `moves` as a board string, on the boards that have one. */
  writeBoard?(setup: Setup, moves: readonly string[]): string | null;
  /**
   * Plays a line much faster than the rules, for files of thousands of games. It gives the moves with any forced ones put
   * in, or null to leave the line to the rules, which say what is wrong with it.
   */
  playQuickly?(setup: Setup, moves: readonly WrittenMove[]): QuickPlay | null;
}

export interface QuickPlay {
  readonly moves: readonly string[];
  /** The first player's lead if the game is over, or else null. */
  readonly lead: number | null;
}

/** A sticky pattern for the first of `patterns` that matches. */
export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'y');

/** The first player's lead in "1-0", "1/2-1/2" or "33-31". */
export function leadInScore(result = ''): number | undefined {
  if (result === '1/2-1/2' || result === '½-½') return 0;
  const score = /^(\d+) ?- ?(\d+)$/.exec(result);
  return score ? Number(score[1]) - Number(score[2]) : undefined;
}

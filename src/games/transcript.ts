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
  /** PGN's judgements of it, such as "?! $14". */
  glyphs?: string;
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
  /** Whatever else it says, as PGN headers. */
  readonly tags?: readonly (readonly [name: string, value?: string])[];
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
  readonly moves: string;
  /** What stands beside the moves. */
  readonly label: string;
}

/**
 * One way in which people list a game's moves. It sees lines with single spaces and plain dashes, and titles in lower case.
 * Its tokens are sticky patterns for lower case, and must take bounded time at each place, because the text may be hostile.
 */
export interface ListStyle {
  /** How a title names the game. */
  readonly name: RegExp;
  /** The tokens, in the order in which they are tried. `move` is anything that is meant as one, legal or not. */
  readonly moveNumber: RegExp;
  readonly between: RegExp;
  readonly move: RegExp;
  /** Whether a move is a digit, so that any number can pass for moves. */
  readonly isNumeric?: boolean;
  /** Whether plain words can. */
  readonly looksLikeWords?: boolean;
  /** Each move in the form that the rules take. `sample` is moves from all over the file. */
  meaning(written: readonly string[], title: string, sample: string): Iterable<Result<string>>;
  /** The boards that a list under `title` may have been played on, the usual one first. */
  boards(title: string, firstMove?: string): Choices[];
  /** A title line that names a board, as an example. */
  readonly boardTitle?: string;
  /** Why a game under this title cannot be played here, if it cannot. */
  findObjection?(title: string): Message | undefined;
  /** Why something on the lines of one game might be no move, if it might. */
  findDoubt?(lines: readonly string[], moveNumbers: readonly number[]): Message | undefined;
  /** Splits a line that has something beside its moves, such as a name or a score. */
  splitListed?(line: string): ListedLine | null;
  /** What the shape of the lines shows, in a game where legal moves show nothing. */
  layoutOf?(lines: readonly string[]): 'one-game' | 'game-each' | 'either';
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
}

/** A sticky pattern for the first of `patterns` that matches. */
export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'y');

/** The first player's lead in "1-0", "1/2-1/2" or "33-31". */
export function leadInScore(result = ''): number | undefined {
  if (result === '1/2-1/2' || result === '½-½') return 0;
  const score = /^(\d+) ?- ?(\d+)$/.exec(result);
  return score ? Number(score[1]) - Number(score[2]) : undefined;
}

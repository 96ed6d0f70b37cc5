import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import type { AnnotatedGame, GameDetails } from '../studies/annotated-game.ts';
import type { SharedGame } from '../sharing/codes.ts';
import { takes, takesNothing } from '../call.ts';

export const LONGEST_SEARCH = 200;
export const MOST_ADDED_AT_ONCE = 5000;
/** A file of games, and the two that hold its names. */
export const MOST_DROPPED_FILES = 3;

// These are copied on their way through main, which a file of games that is opened is not.
/** In characters. */
const LONGEST_PASTE = 4 * 2 ** 20;
/** Of dropped files together, and of a picture that is opened. */
export const MOST_CARRIED_BYTES = 16 * 2 ** 20;
export const DROP_TOO_LARGE = failure('drop-too-large', { megabytes: MOST_CARRIED_BYTES / 2 ** 20 });

export const withinPasteLimit = (text: string): Result<string> =>
  text.length > LONGEST_PASTE ? failure('paste-too-large', { megabytes: LONGEST_PASTE / 2 ** 20 }) : ok(text);

export interface OfferedReading {
  /** The first of `count`. */
  readonly game: SharedGame;
  readonly count: number;
}

/** What a text or a file turned out to hold. */
export type Opened =
  | { readonly kind: 'game'; readonly game: AnnotatedGame }
  /** Several games, which `listFileGames` now gives. */
  | { readonly kind: 'list'; readonly fileName: string | null }
  /** Several ways to read it, for `chooseReading`. */
  | { readonly kind: 'readings'; readonly readings: readonly OfferedReading[] }
  /** Of a game by message, for `openLetter`. */
  | { readonly kind: 'letter'; readonly text: string }
  | { readonly kind: 'picture'; readonly bytes: Uint8Array<ArrayBuffer> };

export interface ReadingProgress {
  readonly done: number;
  readonly total: number;
}

export interface ListedFileGame extends GameDetails {
  readonly name: Message;
  readonly sideNames?: readonly Message[];
  readonly moveCount: number;
  /** Its first few moves. */
  readonly opening: string;
}

/** `index` is a game's place in its file, from 0. */
export type FileRow = { readonly index: number } & (ListedFileGame | { readonly fault: Message });

export interface FilePage {
  readonly rows: readonly FileRow[];
  /** How many fit the search, on all pages. */
  readonly matches: number;
  readonly total: number;
}

export interface AddedGames {
  readonly added: number;
  readonly known: number;
  readonly unreadable: number;
}

const search = z.string().max(LONGEST_SEARCH);
const fileSchema = z.strictObject({ name: z.string().max(1000), bytes: z.instanceof(Uint8Array) });

/** The page never names a path. Each of the first six gives null if it was cancelled, or overtaken by another. */
export const gameFileCalls = {
  pasteGame: takesNothing.gives<Opened | null>(),
  /** Main reads what is dropped, so that it is refused wherever a paste would be. */
  dropGame: takes({ text: z.string() }).gives<Opened | null>(),
  dropFiles: takes({ files: z.array(fileSchema).min(1).max(MOST_DROPPED_FILES) }).gives<Opened | null>(),
  openGameFile: takesNothing.gives<Opened | null>(),
  /** The file that the system or the command line handed in. */
  openHandedFile: takesNothing.gives<Opened | null>(),
  chooseReading: takes({ index: z.int().min(0) }).gives<Opened | null>(),
  listFileGames: takes({ search, page: z.int().min(0).max(1e6) }).gives<FilePage>(),
  getFileGame: takes({ index: z.int().min(0) }).gives<AnnotatedGame>(),
  /** Makes a study of each game that fits the search, unless the user has one already. */
  addFileGames: takes({ search }).gives<AddedGames>(),
};

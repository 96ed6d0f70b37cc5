import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { formatCode, type SharedGame } from '../../core/codes.ts';
import { decodeText, LARGEST_TEXT_BYTES, parseGameText } from '../../core/transcripts/index.ts';
import { TOO_LARGE } from '../../core/transcripts/text.ts';
import { Refusal, unwrap } from '../../games/result.ts';
import { quote } from '../../games/words.ts';
import type { Handlers } from '../../shared/calls/call.ts';
import type { sharingCalls } from '../../shared/calls/sharing.ts';
import type { Table } from '../play/table.ts';
import { checkGame, sharedGameOf } from './shared-games.ts';

/** The system's ways to carry a game in and out. */
export interface Courier {
  readClipboard(): Promise<string>;
  writeClipboard(text: string): Promise<void>;
  /** The path of the file that the user picks, or null. */
  chooseGameFile(): Promise<string | null>;
}

async function readGameFile(path: string): Promise<SharedGame> {
  const unreadable = (): never => {
    throw new Refusal(`The file ${quote(basename(path))} cannot be read.`);
  };
  const about = await stat(path).catch(unreadable);
  // A pipe or a device claims no size, and may never end.
  if (!about.isFile()) unreadable();
  if (about.size > LARGEST_TEXT_BYTES) throw new Refusal(TOO_LARGE.error);
  const text = unwrap(decodeText(await readFile(path).catch(unreadable)));
  return unwrap(parseGameText(text));
}

export const sharingHandlers = (table: Table, courier: Courier): Handlers<typeof sharingCalls> => ({
  copyGame: ({ game }) => courier.writeClipboard(formatCode(checkGame(game).game)),

  copyMatch({ withMoves }) {
    const match = table.requireMatch();
    // Even the bare deal tells how every shuffle will fall.
    match.markUnranked('copied');
    const game = sharedGameOf(match.record);
    return courier.writeClipboard(formatCode(withMoves ? game : { ...game, moves: [] }));
  },

  async pasteGame() {
    const text = await courier.readClipboard();
    if (text === '') throw new Refusal('The clipboard holds no text. Copy a game code or a list of moves first.');
    return unwrap(parseGameText(text));
  },

  async openGameFile() {
    const path = await courier.chooseGameFile();
    return path === null ? null : readGameFile(path);
  },
});

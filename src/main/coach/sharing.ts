import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { formatCode, type SharedGame, sharedGameOf } from '../../core/codes.ts';
import { decodeText, LARGEST_TEXT_BYTES, parseGameText } from '../../core/transcripts/index.ts';
import { Refusal, unwrap } from '../../games/result.ts';
import { quote } from '../../games/words.ts';
import type { Handlers } from '../../shared/calls/call.ts';
import type { sharingCalls } from '../../shared/calls/sharing.ts';
import { requireFileWithin } from '../data/chosen-files.ts';
import type { FileDialogs, FileKind } from '../data/file-dialogs.ts';
import type { Table } from '../play/table.ts';
import type { RehearsalGuard } from '../progress/rehearsal.ts';
import { checkGame } from './check-game.ts';

export interface Clipboard {
  read(): Promise<string>;
  write(text: string): Promise<void>;
}

const GAME_FILE: FileKind = { name: 'Games', extension: 'txt', otherExtensions: ['pgn', 'ggf'] };

async function readTextFile(file: string): Promise<string> {
  requireFileWithin(file, LARGEST_TEXT_BYTES);
  const bytes = await readFile(file).catch(() => {
    throw new Refusal(`The file ${quote(basename(file))} cannot be read.`);
  });
  return unwrap(decodeText(bytes));
}

function admit(text: string, refuseRehearsal: RehearsalGuard): SharedGame {
  const game = unwrap(parseGameText(text));
  refuseRehearsal(game);
  return game;
}

export const sharingHandlers = (
  table: Table,
  clipboard: Clipboard,
  fileDialogs: FileDialogs,
  refuseRehearsal: RehearsalGuard,
): Handlers<typeof sharingCalls> => ({
  copyGame: ({ game }) => clipboard.write(formatCode(checkGame(game).game)),

  copyMatch({ withMoves }) {
    const match = table.requireMatch();
    // Even the bare deal tells how every shuffle will fall.
    match.markUnranked('copied');
    const game = sharedGameOf(match.record);
    return clipboard.write(formatCode(withMoves ? game : { ...game, moves: [] }));
  },

  async pasteGame() {
    const text = await clipboard.read();
    if (text === '') throw new Refusal('The clipboard holds no text. Copy a game code or a list of moves first.');
    return admit(text, refuseRehearsal);
  },

  dropGame: ({ text }) => admit(text, refuseRehearsal),

  async openGameFile() {
    const file = await fileDialogs.chooseToOpen(GAME_FILE);
    return file === null ? null : admit(await readTextFile(file), refuseRehearsal);
  },
});

import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { excerpt, message } from '../../base/message.ts';
import { formatCode, type SharedGame, sharedGameOf } from '../../core/codes.ts';
import { mainGameOf } from '../../core/annotated-game.ts';
import { findGames, onlyGame } from '../../core/transcripts/index.ts';
import { LARGEST_TEXT_BYTES } from '../../core/transcripts/text.ts';
import { refusal, unwrap } from '../../base/result.ts';
import type { Handlers } from '../../shared/calls/call.ts';
import type { sharingCalls } from '../../shared/calls/sharing.ts';
import { requireFileWithin } from './chosen-files.ts';
import type { FileDialogs, FileKind } from './file-dialogs.ts';
import type { MatchSession } from '../play/match-session.ts';
import type { DailyGuard } from '../play/daily-guard.ts';
import { checkGame } from '../play/check-game.ts';

export interface Clipboard {
  read(): Promise<string>;
  write(text: string): Promise<void>;
}

const GAME_FILE: FileKind = { name: message('file-kind-games'), extension: 'txt', otherExtensions: ['pgn', 'ggf'] };

async function textOf(bytes: Uint8Array): Promise<string> {
  const { decodeText } = await import('../../core/transcripts/decode.ts');
  return unwrap(decodeText(bytes));
}

async function readTextFile(file: string): Promise<string> {
  requireFileWithin(file, LARGEST_TEXT_BYTES);
  const bytes = await readFile(file).catch(() => {
    throw refusal('file-unreadable', { name: excerpt(basename(file)) });
  });
  return textOf(bytes);
}

function parseAllowedGame(text: string, guardDailyDeal: DailyGuard): SharedGame {
  const game = mainGameOf(unwrap(onlyGame(findGames(text))));
  guardDailyDeal(game);
  return game;
}

export const sharingHandlers = (
  session: MatchSession,
  clipboard: Clipboard,
  fileDialogs: FileDialogs,
  guardDailyDeal: DailyGuard,
): Handlers<typeof sharingCalls> => ({
  copyGame: ({ game }) => clipboard.write(formatCode(checkGame(game).game)),

  copyMatch({ withMoves }) {
    const match = session.requireMatch();
    // Even the bare deal tells how every shuffle will fall.
    match.takeHelp('copied');
    const game = sharedGameOf(match.record);
    return clipboard.write(formatCode(withMoves ? game : { ...game, moves: [] }));
  },

  async pasteGame() {
    const text = await clipboard.read();
    if (text === '') throw refusal('clipboard-empty');
    return parseAllowedGame(text, guardDailyDeal);
  },

  dropGame: ({ text }) => parseAllowedGame(text, guardDailyDeal),

  dropFile: async ({ bytes }) => parseAllowedGame(await textOf(bytes), guardDailyDeal),

  async openGameFile() {
    const file = await fileDialogs.chooseToOpen(GAME_FILE);
    return file === null ? null : parseAllowedGame(await readTextFile(file), guardDailyDeal);
  },
});

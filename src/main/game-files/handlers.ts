// Games on their way in. A thread reads each text or file, so that none can hold main up.
import { message } from '../../base/message.ts';
import { failure, refusal, unwrap } from '../../base/result.ts';
import { LARGEST_FILE_BYTES } from '../../features/game-files/text.ts';
import type { Handlers } from '../../features/call.ts';
import {
  DROP_TOO_LARGE,
  MOST_CARRIED_BYTES,
  type Opened,
  type openingCalls,
  withinPasteLimit,
} from '../../features/game-files/calls.ts';
import type { SharedGame } from '../../features/sharing/codes.ts';
import type { Publish } from '../../features/contract.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { checkGame } from '../play/check-game.ts';
import type { PositionGate } from '../play/position-gate.ts';
import { requireFileWithin } from '../transfer/chosen-files.ts';
import type { FileDialogs, FileKind } from '../transfer/file-dialogs.ts';
import type { Source } from './game-file.ts';
import type { ReaderThread, StartReader } from './reader-thread.ts';
import type { Clipboard } from '../sharing/handlers.ts';

const GAME_FILE: FileKind = {
  name: message('file-kind-games'),
  extension: 'pgn',
  otherExtensions: ['ggf', 'sgf', 'obf', 'wtb', 'txt', 'png', 'jpg', 'jpeg', 'webp'],
};

interface OpeningDependencies {
  readonly accounts: Accounts;
  readonly clipboard: Clipboard;
  readonly fileDialogs: FileDialogs;
  readonly inbox: { takeFile(): string | null };
  readonly startReader: StartReader;
  readonly gate: PositionGate;
  readonly publish: Publish;
}

export function openingHandlers(dependencies: OpeningDependencies): Handlers<typeof openingCalls> {
  const { accounts, clipboard, fileDialogs, inbox, startReader, gate, publish } = dependencies;
  let reading: ReaderThread | null = null;
  /** The thread that read the last file of many games stays, to search it. */
  let listing: ReaderThread | null = null;
  accounts.leaving.add(() => {
    for (const thread of [reading, listing]) thread?.stop();
    reading = listing = null;
  });

  const requireShowable = ({ gameId, setup }: Pick<SharedGame, 'gameId' | 'setup'>): void =>
    gate(gameId, checkGame({ gameId, setup, moves: [] }).played);

  async function open(source: Source): Promise<Opened | null> {
    reading?.stop();
    const buffers = 'files' in source ? source.files.map(({ bytes }) => bytes.buffer as ArrayBuffer) : [];
    const thread = (reading = startReader((progress) => thread === reading && publish('readingProgressed', progress)));
    const reply = await thread.run('open', source, buffers);
    if (thread !== reading || !reply) return null;
    reading = null;
    const isList = reply.ok && reply.value.kind === 'list';
    (isList ? listing : thread)?.stop();
    if (isList) listing = thread;
    const opened = unwrap(reply);
    if (opened.kind === 'game') requireShowable(opened.game);
    return opened;
  }

  const openText = (text: string): Promise<Opened | null> => open({ text: unwrap(withinPasteLimit(text)) });

  function openPath(path: string | null): Promise<Opened | null> | null {
    if (path === null) return null;
    requireFileWithin(path, LARGEST_FILE_BYTES);
    return open({ path });
  }

  return {
    async pasteGame() {
      const text = await clipboard.read();
      if (text === '') throw refusal('clipboard-empty');
      return openText(text);
    },
    dropGame: ({ text }) => openText(text),
    dropFiles: ({ files }) =>
      files.reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST_CARRIED_BYTES
        ? unwrap(DROP_TOO_LARGE)
        : open({ files }),
    openGameFile: async () => openPath(await fileDialogs.chooseToOpen(GAME_FILE)),
    openHandedFile: () => openPath(inbox.takeFile()),

    listFileGames: async (wanted) => unwrap((await listing?.run('page', wanted)) ?? failure('no-file-open')),

    async getFileGame({ index }) {
      const game = unwrap((await listing?.run('game', index)) ?? failure('no-file-open'));
      requireShowable(game);
      return game;
    },
  };
}

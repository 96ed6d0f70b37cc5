// Games on their way in. A thread reads each text or file, so that none can hold main up.
import { message } from '../../base/message.ts';
import { refusal, unwrap, type Result } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import type { Publish } from '../../features/contract.ts';
import {
  DROP_TOO_LARGE,
  MOST_CARRIED_BYTES,
  withinPasteLimit,
  type Opened,
  type gameFileCalls,
  type ReadingProgress,
} from '../../features/game-files/calls.ts';
import { LARGEST_FILE_BYTES } from '../../features/game-files/text.ts';
import type { SharedGame } from '../../features/sharing/codes.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { checkGame } from '../play/check-game.ts';
import type { PositionGate } from '../play/position-gate.ts';
import type { Clipboard } from '../sharing/handlers.ts';
import type { Store } from '../store.ts';
import { requireFileWithin, type FileDialogs, type FileKind } from '../transfer/file-dialogs.ts';
import { addAsStudies } from './add-as-studies.ts';
import type { ReaderThread, Source } from './game-file.ts';

const GAME_FILE: FileKind = {
  name: message('file-kind-games'),
  extension: 'pgn',
  otherExtensions: ['ggf', 'sgf', 'obf', 'wtb', 'txt', 'json', 'csv', 'tsv', 'png', 'jpg', 'jpeg', 'webp'],
};

interface GameFileDependencies {
  readonly accounts: Accounts;
  readonly clipboard: Clipboard;
  readonly fileDialogs: FileDialogs;
  readonly inbox: { takeFile(): string | null };
  readonly startReader: () => ReaderThread;
  readonly store: Store;
  readonly wallClock: () => number;
  readonly gate: PositionGate;
  readonly publish: Publish;
}

export function gameFileHandlers(dependencies: GameFileDependencies): Handlers<typeof gameFileCalls> {
  const { accounts, clipboard, fileDialogs, inbox, startReader, gate, publish, store, wallClock } = dependencies;
  /** It stays while the user chooses how its text is to be read. */
  let reading: ReaderThread | null = null;
  /** The thread that read the last file of many games stays, to search it. */
  let listing: ReaderThread | null = null;
  accounts.leaving.add(() => {
    for (const thread of [reading, listing]) thread?.stop(refusal('no-file-open'));
    reading = listing = null;
  });

  const requireShowable = ({ gameId, setup }: Pick<SharedGame, 'gameId' | 'setup'>): void =>
    gate(gameId, checkGame({ gameId, setup, moves: [] }).played);

  const report = (progress: ReadingProgress): void => publish('readingProgressed', progress);

  async function finish(thread: ReaderThread, job: Promise<Result<Opened>>): Promise<Opened | null> {
    const reply = await job.catch((error: unknown) => {
      if (thread === reading) throw error;
    });
    if (thread !== reading || !reply) return null;
    if (reply.ok && reply.value.kind === 'readings') return reply.value;
    reading = null;
    const isList = reply.ok && reply.value.kind === 'list';
    (isList ? listing : thread)?.stop(refusal('no-file-open'));
    if (isList) listing = thread;
    const opened = unwrap(reply);
    if (opened.kind === 'game') requireShowable(opened.game);
    return opened;
  }

  function open(source: Source): Promise<Opened | null> {
    reading?.stop();
    reading = startReader();
    return finish(reading, reading.run('open', source, report));
  }

  function requireList(): ReaderThread {
    if (!listing) throw refusal('no-file-open');
    return listing;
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

    chooseReading: ({ index }) => reading && finish(reading, reading.run('choose', index, report)),

    listFileGames: (wanted) => requireList().run('page', wanted),

    addFileGames: ({ search }) =>
      addAsStudies(requireList(), search, { store, userId: accounts.requireUserId(), wallClock, report }),

    async getFileGame({ index }) {
      const game = unwrap((await requireList().run('games', [index]))[0]);
      requireShowable(game);
      return game;
    },
  };
}

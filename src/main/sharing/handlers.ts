// Games on their way out: to the clipboard, and to PGN files.
import { basename, dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { writeFile } from 'atomically';
import type { Catalogue } from '../../base/catalogue.ts';
import { dayAt } from '../../base/days.ts';
import { message, type Message } from '../../base/message.ts';
import { refusal, unwrap } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import { writeBoard, writeMoves, writePgn } from '../../features/game-files/write.ts';
import type { Area, sharingCalls } from '../../features/sharing/calls.ts';
import { formatCode, sharedGameOf } from '../../features/sharing/codes.ts';
import { annotatedGameOfFinished, namesIn, type AnnotatedGame } from '../../features/studies/annotated-game.ts';
import { withinCommentLimit } from '../../features/studies/game-tree.ts';
import type { Name } from '../../games/game.ts';
import { nameOfComputer } from '../../games/levels.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { DataFolder } from '../data/data-folder.ts';
import type { ReaderThread } from '../game-files/game-file.ts';
import { finishedGameOf } from '../history/handlers.ts';
import { checkGame } from '../play/check-game.ts';
import type { MatchSession } from '../play/match-session.ts';
import type { Store } from '../store.ts';
import { requireOutside, type FileDialogs, type FileKind } from '../transfer/file-dialogs.ts';

export interface Clipboard {
  read(): Promise<string>;
  write(text: string): Promise<void>;
  /** Copies a message in the user's language. */
  writeMessage(said: Message): Promise<void>;
  /** Copies a picture of a part of the window. */
  writePicture(area: Area): Promise<void>;
}

interface SharingDependencies {
  readonly store: Store;
  readonly data: DataFolder;
  readonly accounts: Accounts;
  readonly session: MatchSession;
  readonly clipboard: Clipboard;
  readonly fileDialogs: FileDialogs;
  readonly startReader: () => ReaderThread;
  readonly english: Catalogue;
  readonly wallClock: () => number;
}

const PGN: FileKind = { name: message('file-kind-pgn'), extension: 'pgn' };
const WRITERS = { code: formatCode, moves: writeMoves, board: writeBoard };

/** A PGN file names guests, and computers by their levels, in English. */
function inEnglish(game: AnnotatedGame, english: Catalogue): AnnotatedGame {
  const spell = (name: Name | null): string | null => (name && typeof name === 'object' ? english.format(name) : name);
  const [first, second] = namesIn(game, nameOfComputer);
  return { ...game, names: [spell(first), spell(second)] };
}

/** Studies, and then finished games. A running one would be a way to analyse it. */
async function* gamesOf(userId: number, { store, english }: SharingDependencies): AsyncGenerator<string> {
  const pgnOf = (game: AnnotatedGame): string => `${writePgn(inEnglish(game, english))}\n`;
  for (const { game } of store.studies.read(store.studies.ofUser(userId))) yield pgnOf(await nextTurn(game));
  for await (const game of store.games.playedBy(userId))
    yield pgnOf(annotatedGameOfFinished(finishedGameOf(game, store)));
}

export function sharingHandlers(dependencies: SharingDependencies): Handlers<typeof sharingCalls> {
  const { store, data, accounts, session, clipboard, fileDialogs, startReader, wallClock } = dependencies;

  async function save(
    content: 'game' | 'games',
    text: Iterable<string> | AsyncIterable<string>,
  ): Promise<string | null> {
    const target = await fileDialogs.chooseToSave(PGN, message(`file-name-${content}`, { day: dayAt(wallClock()) }));
    if (target === null) return null;
    requireOutside(data.path, dirname(target));
    await writeFile(target, (await Array.fromAsync(text)).join(''));
    return basename(target);
  }

  return {
    copyGame({ game, form }) {
      const text = WRITERS[form](checkGame(game).game);
      if (text === null) throw refusal('no-board-string');
      return clipboard.write(text);
    },

    copyMatch({ withMoves }) {
      const match = session.requireMatch();
      // Even the bare deal tells how every shuffle will fall.
      match.takeHelp('copied');
      const game = sharedGameOf(match.record);
      return clipboard.write(formatCode(withMoves ? game : { ...game, moves: [] }));
    },

    copyPicture: ({ area }) => clipboard.writePicture(area),

    async saveGame({ game }) {
      unwrap(withinCommentLimit(game.tree));
      const thread = startReader();
      const text = await thread.run('pgn', inEnglish(game, dependencies.english)).finally(() => thread.stop());
      return save('game', [unwrap(text)]);
    },

    saveMyGames() {
      const userId = accounts.requireUserId();
      if (store.results.of(userId, null).length + store.studies.ofUser(userId).length === 0)
        throw refusal('no-games-to-save');
      return save('games', gamesOf(userId, dependencies));
    },
  };
}

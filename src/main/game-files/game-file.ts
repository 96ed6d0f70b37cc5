// The work on games that could hold main up, so it runs on a thread of its own: reading what was pasted, dropped or
// opened, searching a file of many games, and checking one that is to be written.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { excerpt } from '../../base/message.ts';
import { failure, failWith, ok, type Result } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import {
  MOST_CARRIED_BYTES,
  type FilePage,
  type FileRow,
  type Opened,
  type ReadingProgress,
} from '../../features/game-files/calls.ts';
import { GAMES_PER_PAGE } from '../../features/history/calls.ts';
import { findGames, findGamesInFile, type FoundGames } from '../../features/game-files/index.ts';
import {
  firstGameOf,
  playFound,
  type FoundGame,
  type OrDoubt,
  type Reading,
} from '../../features/game-files/readings.ts';
import { matcherFor, searchEntryOf, type SearchEntry } from '../../features/game-files/search.ts';
import { LARGEST_FILE_BYTES } from '../../features/game-files/text.ts';
import { writePgn } from '../../features/game-files/write.ts';
import { holdsLetter } from '../../features/correspondence/letter.ts';
import type { AnnotatedGame } from '../../features/studies/annotated-game.ts';
import { mainLine, replayTree, withinCommentLimit } from '../../features/studies/game-tree.ts';
import { games } from '../../games/registry.ts';
import type { FileBeside } from '../../games/transcript.ts';
import { requireFileWithin } from '../transfer/file-dialogs.ts';
import type { Thread } from '../workers/thread.ts';

const GAMES_BETWEEN_REPORTS = 1000;
const MOVES_SHOWN = 8;
/** How PNG, JPEG and WebP files begin. */
const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const NAMES_FILE = /\.(?:jou|trn)$/i;

interface DroppedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type Source = { readonly text: string } | { readonly path: string } | { readonly files: readonly DroppedFile[] };

type Report = (progress: ReadingProgress) => void;

function play(found: FoundGame): OrDoubt<AnnotatedGame> {
  const game = playFound(found);
  const tree = game.ok ? withinCommentLimit(game.value.tree) : game;
  return tree.ok ? game : tree;
}

function rowOf(found: FoundGame, index: number): FileRow {
  const game = play(found);
  if (!game.ok) return { index, fault: game.error };
  const { gameId, setup, tree, startPly: _startPly, ...details } = game.value;
  const { notation, sideNames } = games[gameId];
  const moves = mainLine(tree);
  const opening = moves.slice(0, MOVES_SHOWN).join(' ');
  return { ...details, index, name: notation.nameOf(setup), sideNames, moveCount: moves.length, opening };
}

function readWithinLimit(path: string): Uint8Array | null {
  try {
    requireFileWithin(path, LARGEST_FILE_BYTES);
    return readFileSync(path);
  } catch {
    return null;
  }
}

const besideOnDisk =
  (path: string): FileBeside =>
  (wanted) => {
    const name = readdirSync(dirname(path)).find((each) => each.toUpperCase() === wanted);
    return name ? readWithinLimit(join(dirname(path), name)) : null;
  };

/** What a thread can be asked about the one text or file that it opens. */
export type ReaderJobs = {
  open(source: Source, report: Report): Result<Opened>;
  /** Goes on with one of the readings that `open` offered. */
  choose(index: number, report: Report): Result<Opened>;
  page(wanted: { search: string; page: number }): FilePage;
  /** The places in the file of the games that fit a search. */
  search(search: string): number[];
  games(indexes: readonly number[]): Result<AnnotatedGame>[];
  /** `game` came from the window, so every variation is played first. */
  pgn(game: AnnotatedGame): Result<string>;
};

export type ReaderThread = Pick<Thread<ReaderJobs>, 'run' | 'stop'>;

/** A game is played only when its row is shown, so a long file opens as soon as its headers are read. */
export function readerJobs(): ReaderJobs {
  let fileName: string | null = null;
  let readings: readonly Reading[] = [];
  let listed: Reading = [];
  let entries: SearchEntry[] = [];

  function offer(doubt: Extract<FoundGames, { ok: false }>): Result<Opened> {
    if (!doubt.readings) return doubt;
    readings = doubt.readings;
    return ok({
      kind: 'readings',
      readings: readings.map((each) => ({ game: firstGameOf(each), count: each.length })),
    });
  }

  function take(found: FoundGames, report: Report): Result<Opened> {
    if (!found.ok) return offer(found);
    listed = found.value;
    const total = listed.length;
    const first = play(listed[0]);
    if (total === 1) return first.ok ? ok({ kind: 'game', game: first.value }) : offer(first);
    let hasGame = false;
    entries = listed.map((read, done) => {
      if (done > 0 && done % GAMES_BETWEEN_REPORTS === 0) report({ done, total });
      const written = read();
      hasGame ||= written.ok && !written.value.fault;
      return written.ok ? searchEntryOf(written.value) : { words: '', moves: '' };
    });
    return hasGame || first.ok
      ? ok({ kind: 'list', fileName })
      : failure('at-game', { number: 1, problem: first.error });
  }

  function openFile({ name, bytes }: DroppedFile, beside: FileBeside, report: Report): Result<Opened> {
    fileName = name;
    if (!PICTURE.test(String.fromCharCode(...bytes.subarray(0, 12))))
      return take(findGamesInFile(bytes, beside), report);
    if (bytes.length > MOST_CARRIED_BYTES)
      return failure('file-too-large', { megabytes: MOST_CARRIED_BYTES / 2 ** 20 });
    return ok({ kind: 'picture', bytes: new Uint8Array(bytes) });
  }

  function search(text: string): number[] {
    const fits = matcherFor(text);
    return entries.flatMap((entry, index) => (fits(entry) ? index : []));
  }

  return {
    open(source, report) {
      if ('text' in source && holdsLetter(source.text)) return ok({ kind: 'letter', text: source.text });
      if ('text' in source) return take(findGames(source.text), report);
      if ('path' in source) {
        const [name, bytes] = [basename(source.path), readWithinLimit(source.path)];
        if (!bytes) return failure('file-unreadable', { name: excerpt(name) });
        return openFile({ name, bytes }, besideOnDisk(source.path), report);
      }
      const { files } = source;
      const [file = files[0], ...others] = files.filter(({ name }) => !NAMES_FILE.test(name));
      if (others.length > 0) return failure('sharing-one-file-only');
      return openFile(file, (wanted) => files.find(({ name }) => name.toUpperCase() === wanted)?.bytes ?? null, report);
    },

    choose: (index, report) => (readings[index] ? take(ok(readings[index]), report) : failure('no-file-open')),

    page(wanted) {
      const matching = search(wanted.search);
      const shown = matching.slice(wanted.page * GAMES_PER_PAGE, (wanted.page + 1) * GAMES_PER_PAGE);
      return {
        rows: shown.map((index) => rowOf(listed[index], index)),
        matches: matching.length,
        total: listed.length,
      };
    },

    search,

    games: (indexes) =>
      indexes.map((index) => {
        const game = listed[index] ? play(listed[index]) : failure('no-file-open');
        // Readings are functions, which cannot leave the thread.
        return game.ok ? game : failWith(game.error);
      }),

    pgn(game) {
      const setup = validate(games[game.gameId].setupSchema, game.setup);
      if (!setup.ok) return setup;
      const played = replayTree(games[game.gameId], setup.value, game.tree);
      return played.ok ? ok(writePgn({ ...game, setup: setup.value })) : played;
    },
  };
}

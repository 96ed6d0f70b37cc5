// The work on games that could hold main up, so it runs on a thread of its own: reading what was pasted, dropped or
// opened, searching a file of many games, and checking one that is to be written.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { excerpt } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import type { AnnotatedGame } from '../../features/studies/annotated-game.ts';
import { mainLine, replayTree, withinCommentLimit } from '../../features/studies/game-tree.ts';
import { findGamesInFile } from '../../features/game-files/bytes.ts';
import { findGames, type FoundGames } from '../../features/game-files/index.ts';
import { LARGEST_FILE_BYTES } from '../../features/game-files/text.ts';
import { writePgn } from '../../features/game-files/write.ts';
import { games } from '../../games/registry.ts';
import type { FileBeside, Found } from '../../games/transcript.ts';
import {
  FILE_GAMES_PER_PAGE,
  type FilePage,
  type FileRow,
  MOST_CARRIED_BYTES,
  type Opened,
  type ReadingProgress,
} from '../../features/game-files/calls.ts';
import { requireFileWithin } from '../transfer/chosen-files.ts';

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

interface Entry {
  readonly read: Found<AnnotatedGame>;
  readonly row: FileRow;
  /** What a search looks in. */
  readonly words: string;
  readonly moves: string;
}

/** So that "zoe" finds "Zoë". What it is given is short: names and searches have limits. */
const folded = (text: string): string => text.toLowerCase().normalize('NFD').replaceAll(/\p{M}/gu, '');

const limited =
  (read: Found<AnnotatedGame>): Found<AnnotatedGame> =>
  () => {
    const game = read();
    const tree = game.ok ? withinCommentLimit(game.value.tree) : game;
    return tree.ok ? game : tree;
  };

function entryOf(read: Found<AnnotatedGame>, index: number): Entry {
  const game = read();
  if (!game.ok) return { read, row: { index, fault: game.error }, words: '', moves: '' };
  const { gameId, setup, tree, names, event, date, winner } = game.value;
  const { notation, sideNames } = games[gameId];
  const moves = mainLine(tree);
  const opening = moves.slice(0, MOVES_SHOWN).join(' ');
  return {
    read,
    row: {
      index,
      name: notation.nameOf(setup),
      sideNames,
      names,
      event,
      date,
      winner,
      moveCount: moves.length,
      opening,
    },
    words: folded([...names, event, date].join(' ')),
    moves: moves.join(''),
  };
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

export class GameFile {
  #entries: Entry[] = [];

  open(source: Source, report: Report): Result<Opened> {
    if ('text' in source) return this.#take(findGames(source.text), null, report);
    if ('path' in source) {
      const [name, bytes] = [basename(source.path), readWithinLimit(source.path)];
      if (!bytes) return failure('file-unreadable', { name: excerpt(name) });
      return this.#openFile({ name, bytes }, besideOnDisk(source.path), report);
    }
    const { files } = source;
    const [file = files[0], ...others] = files.filter(({ name }) => !NAMES_FILE.test(name));
    if (others.length > 0) return failure('sharing-one-file-only');
    return this.#openFile(
      file,
      (wanted) => files.find(({ name }) => name.toUpperCase() === wanted)?.bytes ?? null,
      report,
    );
  }

  /** A game fits a search that is its first moves, or whose every word is among its names, event and date. */
  page({ search, page }: { search: string; page: number }): Result<FilePage> {
    const terms = folded(search).split(/\s+/);
    const opening = terms.join('');
    const matching = this.#entries.filter(
      ({ words, moves }) => moves.startsWith(opening) || terms.every((term) => words.includes(term)),
    );
    return ok({
      rows: matching.slice(page * FILE_GAMES_PER_PAGE, (page + 1) * FILE_GAMES_PER_PAGE).map(({ row }) => row),
      matches: matching.length,
      total: this.#entries.length,
      unreadable: this.#entries.filter(({ row }) => 'fault' in row).length,
    });
  }

  game(index: number): Result<AnnotatedGame> {
    return this.#entries.at(index)?.read() ?? failure('no-file-open');
  }

  /** `game` came from the window, so every variation is played first. */
  pgn(game: AnnotatedGame): Result<string> {
    const setup = validate(games[game.gameId].setupSchema, game.setup);
    if (!setup.ok) return setup;
    const played = replayTree(games[game.gameId], setup.value, game.tree);
    return played.ok ? ok(writePgn({ ...game, setup: setup.value })) : played;
  }

  #openFile({ name, bytes }: DroppedFile, beside: FileBeside, report: Report): Result<Opened> {
    if (!PICTURE.test(String.fromCharCode(...bytes.subarray(0, 12))))
      return this.#take(findGamesInFile(bytes, beside), name, report);
    if (bytes.length > MOST_CARRIED_BYTES)
      return failure('file-too-large', { megabytes: MOST_CARRIED_BYTES / 2 ** 20 });
    return ok({ kind: 'picture', bytes: new Uint8Array(bytes) });
  }

  #take(found: FoundGames, fileName: string | null, report: Report): Result<Opened> {
    if (!found.ok) return found;
    const reads = found.value.map(limited);
    const total = reads.length;
    if (total === 1) {
      const game = reads[0]();
      return game.ok ? ok({ kind: 'game', game: game.value }) : game;
    }
    this.#entries = reads.map((read, done) => {
      if (done > 0 && done % GAMES_BETWEEN_REPORTS === 0) report({ done, total });
      return entryOf(read, done);
    });
    const [{ row }] = this.#entries;
    if ('fault' in row && this.#entries.every((entry) => 'fault' in entry.row)) {
      return failure('at-game', { number: 1, problem: row.fault });
    }
    return ok({ kind: 'list', fileName });
  }
}

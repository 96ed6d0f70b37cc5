// Finds the games in a text or a file. Each format is known by its signature, and has a strict reader of its own.
import { failure, ok, type Result } from '../../base/result.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import type { FileBeside, Found, WrittenGame } from '../../games/transcript.ts';
import { type AnnotatedGame, annotatedGameOf } from '../studies/annotated-game.ts';
import { parseCode } from '../sharing/codes.ts';
import { readBareList } from './bare-list.ts';
import { readBoardLines } from './board-lines.ts';
import { fitGame } from './fit.ts';
import { readGameList } from './game-list.ts';
import { opensAsPgn, readNumberedMoves, readPgn } from './pgn.ts';
import { FILE_TOO_LARGE, isTooLarge, LARGEST_FILE_BYTES, plainLines, plainWords } from './text.ts';

export const MOST_GAMES = 100_000;
/** Room for a game's moves, or its headers, on many lines. */
const MOST_LINES = 3 * MOST_GAMES;
const TOO_MANY = failure('too-many-games', { most: MOST_GAMES });

/** At least one game. */
export type FoundGames = Result<readonly Found<AnnotatedGame>[]>;

const just = (read: Result<AnnotatedGame>): FoundGames => (read.ok ? ok([() => read]) : read);

const fitted = (gameId: GameId, found: readonly Found<WrittenGame>[]): Found<AnnotatedGame>[] =>
  found.map((read) => () => {
    const written = read();
    return written.ok ? fitGame(gameId, written.value).result : written;
  });

function readCodes(text: string): FoundGames | null {
  const code = isTooLarge(text) ? null : parseCode(text);
  if (!code) return null;
  if (code.ok) return just(ok(annotatedGameOf(code.value)));
  if (code.error.code !== 'several-codes') return code;
  const each = text.split(/(?=PLR\d{1,3}-)/i).flatMap((part) => parseCode(part) ?? []);
  return each.length > 1 ? ok(each.map((read) => () => (read.ok ? ok(annotatedGameOf(read.value)) : read))) : code;
}

function readOwnFormat(text: string): FoundGames | null {
  for (const gameId of GAME_IDS) {
    const found = games[gameId].transcripts?.readFile?.(text);
    if (found) return ok(fitted(gameId, found));
  }
  return null;
}

/** What has no signature: boards, a game a line, or one game. */
function readLines(text: string, gameIds: readonly GameId[]): FoundGames {
  const annotated = /[({]/.test(text) ? readNumberedMoves(text, { gameIds }) : null;
  if (annotated) return just(annotated);
  const lines = plainWords(text)
    .split(/\n+/, MOST_LINES + 1)
    .filter(Boolean);
  if (lines.length >= MOST_LINES) return TOO_MANY;
  const boards = readBoardLines(lines.map((line) => line.toLowerCase()));
  if (boards) return boards;

  const list = readGameList(lines, gameIds);
  if (list?.isCertain) return ok(list.games);
  const single = readBareList(text, { gameIds });
  // The count above a list of named openings is a game of Connect 4, with notes under it.
  return !list || (single.ok && single.value.gameId === list.gameId) ? just(single) : ok(list.games);
}

/** With `gameId`, every game must be of that kind. */
function checked(found: FoundGames, gameId?: GameId): FoundGames {
  if (!found.ok) return found;
  if (found.value.length > MOST_GAMES) return TOO_MANY;
  if (!gameId) return found;
  return ok(
    found.value.map((read) => () => {
      const game = read();
      if (!game.ok || game.value.gameId === gameId) return game;
      return failure('wrong-game', { found: games[game.value.gameId].name, wanted: games[gameId].name });
    }),
  );
}

/** Finds the games in what a person pasted or saved. */
export function findGames(written: string, gameId?: GameId): FoundGames {
  if (written.length > LARGEST_FILE_BYTES) return FILE_TOO_LARGE;
  const gameIds = gameId ? [gameId] : GAME_IDS;
  const text = plainLines(written);
  // A PGN's own headers and comments may hold codes.
  const signed = opensAsPgn(text) && /\[game "/i.test(text) ? null : (readCodes(text) ?? readOwnFormat(text));
  const pgn = signed ? null : readPgn(text, gameIds);
  return checked(signed ?? (pgn ? ok(pgn) : readLines(text, gameIds)), gameId);
}

/** Null if `bytes` are in no binary format, and so may be text. */
export function findBinaryGames(bytes: Uint8Array, beside: FileBeside, gameId?: GameId): FoundGames | null {
  for (const id of GAME_IDS) {
    const found = games[id].transcripts?.readBinaryFile?.(bytes, beside);
    if (found) return checked(found.ok ? ok(fitted(id, found.value)) : found, gameId);
  }
  return null;
}

export function onlyGame(found: FoundGames): Result<AnnotatedGame> {
  if (!found.ok) return found;
  return found.value.length > 1 ? failure('several-games') : found.value[0]();
}

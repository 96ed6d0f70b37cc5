// Finds the games in a text or a file. Each format is known by its signature, and has a strict reader of its own.
import { failure, ok, type Result } from '../../base/result.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import type { FileBeside, Found, WrittenGame } from '../../games/transcript.ts';
import { parseLetters } from '../correspondence/letter.ts';
import { parseCode, type SharedGame } from '../sharing/codes.ts';
import type { AnnotatedGame } from '../studies/annotated-game.ts';
import { readBareList } from './bare-list.ts';
import { readBoardLines } from './board-lines.ts';
import { decodeText } from './decode.ts';
import { opensAsPgn, readNumberedMoves, readPgn } from './pgn.ts';
import { type FoundGame, onlyGameOf, type OrDoubt, playFound, type Reading } from './readings.ts';
import { readTable } from './table.ts';
import { FILE_TOO_LARGE, isTooLarge, LARGEST_FILE_BYTES, plainLines, plainWords } from './text.ts';

export const MOST_GAMES = 100_000;
/** Room for a game's moves, or its headers, on many lines. */
const MOST_LINES = 3 * MOST_GAMES;
const TOO_MANY = failure('too-many-games', { most: MOST_GAMES });

/** SGF names its encoding among its first properties. */
const NAMED_ENCODING = /^\s*\(\s*;[^;]*?(?<![A-Z])CA\[([\w-]+)\]/;

export type FoundGames = OrDoubt<Reading>;

const ofGame = (gameId: GameId, found: readonly Found<WrittenGame>[]): Reading =>
  found.map((read) => () => {
    const written = read();
    return written.ok ? ok({ ...written.value, gameId, boards: [written.value.choices] }) : written;
  });

const ofCode =
  (code: Result<SharedGame>): FoundGame =>
  () => {
    if (!code.ok) return code;
    const { gameId, setup, moves } = code.value;
    return ok({ gameId, boards: [setup], moves: moves.map((move) => ({ move })) });
  };

function readCodes(text: string): FoundGames | null {
  if (isTooLarge(text)) return null;
  const [letter] = parseLetters(text);
  const code = letter?.ok ? ok(letter.value.game) : (letter ?? parseCode(text));
  if (!code) return null;
  if (code.ok) return ok([ofCode(code)]);
  if (code.error.code !== 'several-codes') return code;
  const each = text.split(/(?=PLR\d{1,3}-)/i).flatMap((part) => parseCode(part) ?? []);
  return each.length > 1 ? ok(each.map(ofCode)) : code;
}

function readOwnFormat(text: string): FoundGames | null {
  for (const gameId of GAME_IDS) {
    const found = games[gameId].transcripts?.readFile?.(text);
    if (found) return ok(ofGame(gameId, found));
  }
  return null;
}

/** What has no signature: boards, a table, or a bare list. */
function readLines(text: string, gameIds: readonly GameId[]): FoundGames {
  const context = { gameIds, title: '' };
  const annotated = /[({!?$]/.test(text) ? readNumberedMoves(text, context) : null;
  if (annotated) return annotated;
  // Discs in a drawing must not go the way of those that stand beside Japanese moves.
  const lines = plainWords(text.replaceAll(/[●○]/g, '□').toLowerCase())
    .split(/\n+/, MOST_LINES + 1)
    .filter(Boolean);
  if (lines.length >= MOST_LINES) return TOO_MANY;
  return readBoardLines(lines) ?? readTable(text, gameIds) ?? readBareList(text, context);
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
  return checked(signed ?? readPgn(text, gameIds) ?? readLines(text, gameIds), gameId);
}

export function findGamesInFile(bytes: Uint8Array, beside: FileBeside, gameId?: GameId): FoundGames {
  for (const id of GAME_IDS) {
    const found = games[id].transcripts?.readBinaryFile?.(bytes, beside);
    if (found) return checked(found.ok ? ok(ofGame(id, found.value)) : found, gameId);
  }
  const text = decodeText(bytes, NAMED_ENCODING.exec(String.fromCharCode(...bytes.subarray(0, 1000)))?.[1]);
  return text.ok ? findGames(text.value, gameId) : text;
}

export const onlyGame = (found: FoundGames): Result<AnnotatedGame> => playFound(() => onlyGameOf(found));

// A game a line, perhaps with a score, an id or a name beside it.
import { excerpt } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import type { GameId } from '../../games/registry.ts';
import type { Found, ListedLine, ListStyle } from '../../games/transcript.ts';
import type { AnnotatedGame } from '../studies/annotated-game.ts';
import { boardsFor, findObjection, stylesOf } from './bare-list.ts';
import { likeliestFit } from './fit.ts';
import { isTitle } from './move-list.ts';
import { isAllMoves, scan } from './scan.ts';

/** Far longer than a game with its fields. */
const LONGEST_LINE = 10_000;
/** Titles stand within this many lines of the top. */
const MOST_TITLES = 50;
const NOTE = /^(?:[#%]|\/\/|[\W_]*$)/;

export interface GameList {
  readonly gameId: GameId;
  readonly games: Found<AnnotatedGame>[];
  /** Whether it is a list even if its lines could also be read as one game. */
  readonly isCertain: boolean;
}

function readLine(line: string, style: ListStyle): ListedLine | null {
  if (line.length > LONGEST_LINE) return null;
  const listed = style.readListed?.(line);
  if (listed || style.opensAnywhere) return listed ?? null;
  const scanned = scan(line.toLowerCase(), style);
  return isAllMoves(scanned) ? { moves: scanned.moves, label: '' } : null;
}

function readGame(
  gameId: GameId,
  style: ListStyle,
  { moves, label }: ListedLine,
  title: string,
): Result<AnnotatedGame> {
  const tidied: string[] = [];
  for (const written of moves) {
    const move = style.tidy(written);
    if (!move.ok) return move;
    tidied.push(move.value);
  }
  const restated = style.restate?.(tidied, title) ?? ok(tidied);
  if (!restated.ok) return restated;
  // A score alone says nothing that the coach will not.
  const event = /\p{L}|\d{3}/u.test(label) ? label.replaceAll(/[ ,;|"]+/g, ' ') : '';
  const written = { moves: restated.value.map((move) => ({ move })), event };
  const boards = boardsFor(style, { gameIds: [gameId], title }, tidied[0]);
  return findObjection(title, gameId) ?? likeliestFit(gameId, written, boards, style.boardTitle).result;
}

function listAs(gameId: GameId, style: ListStyle, written: readonly string[]): GameList | null {
  const isProse = (line: string): boolean =>
    line.length <= LONGEST_LINE && !readLine(line, style) && isTitle(line.toLowerCase(), style, 0);
  const first = written.slice(0, MOST_TITLES).findIndex((line) => !isProse(line));
  if (first < 0) return null;
  // Zebra's list opens with a count. Where moves are numbers, only the right count can be told from a game.
  const isCount = style.opensAnywhere
    ? written[first] === String(written.length - first - 1)
    : /^\d+$/.test(written[first]);
  const lines = written.slice(first + Number(isCount));
  const [opening, second] = lines.slice(0, MOST_TITLES).filter((line) => !isProse(line));
  // A line or two that are games of their own tell a list from a single game that has a mistake in it.
  const leading = [opening, second].filter(Boolean).map((line) => readLine(line, style));
  if (leading.length < (style.opensAnywhere ? 2 : 1) || leading.includes(null)) return null;

  let title = written.slice(0, first).join('\n').toLowerCase().slice(-1000);
  const isGame = (listed: ListedLine | null): boolean =>
    listed !== null && (style.opensAnywhere || listed.moves.length > 1) && readGame(gameId, style, listed, title).ok;
  const isCertain = style.isList?.(lines.slice(0, MOST_TITLES)) ?? false;
  if (!isCertain && (style.opensAnywhere || !leading.every(isGame))) return null;

  const listed = lines
    .map((line) => ({ line, game: readLine(line, style) }))
    .filter(({ line, game }) => game ?? !isProse(line));
  // One list counts its columns in one way.
  const symbols = style.opensAnywhere ? new Set(listed.flatMap(({ game }) => game?.moves ?? [])) : null;
  if (symbols?.has('0')) title += symbols.has('7') ? '\nfrom 1' : '\nfrom 0';
  const games = listed.map(
    ({ line, game }) =>
      () =>
        game ? readGame(gameId, style, game, title) : failure('unreadable-move', { text: excerpt(line) }),
  );
  return { gameId, games, isCertain };
}

/** Takes plain lines. Null if they are no list of games. */
export function readGameList(written: readonly string[], gameIds: readonly GameId[]): GameList | null {
  const lines = written.filter((line) => !NOTE.test(line));
  for (const { gameId, style } of stylesOf(gameIds)) {
    const list = style.isLastResort ? null : listAs(gameId, style, lines);
    if (list) return list;
  }
  return null;
}

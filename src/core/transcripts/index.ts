import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { failure, failWith, ok, type Result } from '../../base/result.ts';
import type { ListStyle } from '../../games/transcript.ts';
import { parseCode, type SharedGame } from '../codes.ts';
import { fitMoves, likeliestFit } from './fit.ts';
import { readMoveList } from './move-list.ts';
import { type Page, readPage } from './page.ts';
import { isTooLarge, plainText, TOO_LARGE } from './text.ts';

export { LARGEST_TEXT_BYTES } from './text.ts';

/** A page, taken as one game in one style. */
interface Reading {
  readonly result: Result<SharedGame>;
  /** Whether a title names this game. */
  readonly isNamed: boolean;
  /** How much the page is like this game. An earlier number counts for more than all later ones. */
  readonly likeness: readonly number[];
}

function readAs(page: Page, gameId: GameId, style: ListStyle): Reading {
  const { title, moves, fault, weight } = readMoveList(page, style);
  const written = moves.map((move) => ({ move }));
  const fits = style.boards(title).map((choices) => fitMoves(gameId, choices, written));
  const { result, played } = likeliestFit(fits, style.boardTitle);
  return {
    result: result.ok && fault ? failWith(fault) : result,
    isNamed: weight > 0 && title.replaceAll(' ', '').includes(gameId),
    likeness: [Number(fault === null), Math.sign(played), weight],
  };
}

const likelierFirst = (a: Reading, b: Reading): number =>
  a.likeness.map((value, index) => b.likeness[index] - value).find(Boolean) ?? 0;

function readList(text: string, gameIds: readonly GameId[]): Result<SharedGame> {
  const page = readPage(text);
  if (!page.ok) return page;
  const readings = gameIds.flatMap(
    (id) => games[id].transcripts?.styles.map((style) => readAs(page.value, id, style)) ?? [],
  );
  if (readings.length === 0) return failure('game-needs-code', { game: games[gameIds[0]].name });

  const named = readings.filter(({ isNamed }) => isNamed);
  const candidates = named.length > 0 ? named : readings;
  const found = candidates.flatMap(({ result }) => (result.ok ? [result.value] : []));
  const rival = found.find(({ gameId }) => gameId !== found[0].gameId);
  if (rival)
    return failure('game-needs-title', { first: games[found[0].gameId].name, second: games[rival.gameId].name });
  // With no legal reading, the error that helps is the one for the game that the text is most like.
  return found.length > 0 ? ok(found[0]) : candidates.toSorted(likelierFirst)[0].result;
}

function readFile(text: string): Result<SharedGame> | null {
  for (const gameId of GAME_IDS) {
    const file = games[gameId].transcripts?.readFile?.(text);
    if (file) return file.ok ? fitMoves(gameId, file.value.choices, file.value.moves).result : file;
  }
  return null;
}

/** Reads one game as a person pasted or saved it. With `gameId`, it must be a game of that kind. */
export function parseGameText(text: string, gameId?: GameId): Result<SharedGame> {
  if (isTooLarge(text)) return TOO_LARGE;
  const plain = plainText(text);
  const read = parseCode(plain) ?? readFile(plain) ?? readList(plain, gameId ? [gameId] : GAME_IDS);
  if (!read.ok || !gameId || read.value.gameId === gameId) return read;
  return failure('wrong-game', { found: games[read.value.gameId].name, wanted: games[gameId].name });
}

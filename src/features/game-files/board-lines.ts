// Positions that are given as a board on a line, each with any moves that follow it.
import { failure, ok, type Result } from '../../base/result.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { hasMoves, readBareList } from './bare-list.ts';
import { onlyGameOf, type OrDoubt, type Reading } from './readings.ts';

/** Cells, perhaps ruled, and perhaps with the row's number at either end. */
const DRAWN_ROW =
  /^(?:\d\d? ?)?(?:\| ?)?(?:[-._*+xobwry·○●◯□■\p{Extended_Pictographic}]\ufe0f? ?(?:\| ?)?){6,21}(?:\d\d?)?$/u;
/** A Connect 4 position as some solvers list it: the players' numbers, and dots for empty cells. */
const POSITION = /^(?=.*\.\.[12]|.*[12]\.{4})[12.]{12,}(?: |$)/;
const BARE_ROW = /^[-._*xobw ]+$/;
const FEWEST_DRAWN_ROWS = 4;
const SIDE_LINE = /^(?:black|white|[xobw*])(?: to (?:move|play))?$/;

/** Puts a board that is given row by row on one line, with its side to move. Any other drawing of a board is refused. */
function joinRows(lines: readonly string[]): Result<string[]> {
  const joined: string[] = [];
  for (let first = 0; first < lines.length;) {
    let end = first;
    while (end < lines.length && DRAWN_ROW.test(lines[end])) end++;
    const rows = lines.slice(first, end);
    const isBoard = rows.length >= FEWEST_DRAWN_ROWS && rows.some((row) => !/^[-_*.+ ]+$/.test(row));
    if (isBoard && !(rows.every((row) => BARE_ROW.test(row)) && SIDE_LINE.test(lines[end] ?? ''))) {
      return failure('board-picture');
    }
    if (isBoard) joined.push(rows.join(''));
    else for (const line of lines.slice(first, end + 1)) joined.push(line);
    first = isBoard ? end : end + 1;
  }
  return ok(joined);
}

function readBoardsOf(gameId: GameId, lines: readonly string[]): Result<Reading> | null {
  const readBoardLine = games[gameId].transcripts?.readBoardLine;
  if (!readBoardLine) return null;
  const starts = lines.flatMap((line, index) => (readBoardLine(line) ? [index] : []));
  if (starts.length === 0) return null;
  const above = lines.slice(0, starts[0]).join('\n');
  if (hasMoves(above)) return failure('board-after-moves');
  const title = above.slice(-1000);

  const read = (own: string[]): OrDoubt<Reading> => {
    const taken = SIDE_LINE.test(own[1] ?? '') ? 2 : 1;
    const board = readBoardLine(own.slice(0, taken).join(' ')) ?? failure('board-string-length');
    if (!board.ok) return board;
    const context = { gameIds: [gameId], choices: board.value.choices, title };
    return readBareList([board.value.rest, ...own.slice(taken)].join('\n'), context);
  };
  return ok(starts.map((start, index) => () => onlyGameOf(read(lines.slice(start, starts.at(index + 1))))));
}

/** Takes plain lines in lower case. Null if they hold no board. */
export function readBoardLines(written: readonly string[]): Result<Reading> | null {
  if (written.some((line) => POSITION.test(line.slice(0, 100)))) return failure('position-without-moves');
  const lines = joinRows(written.filter((line) => !line.startsWith('%')));
  if (!lines.ok) return lines;
  return GAME_IDS.map((gameId) => readBoardsOf(gameId, lines.value)).find(Boolean) ?? null;
}

// A square board on one line, as Edax, Egaroucid and GGS write it: each cell from a1, then the side to move.
import { inRows } from '../../../base/arrays.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import type { Choices } from '../../game.ts';
import { discSymbol, type Seat } from '../../seats.ts';
import { type ReversiState, rules } from '../rules.ts';
import { SQUARE_SIZES } from '../setup.ts';

const SYMBOLS: Readonly<Record<string, string>> = {
  x: 'X',
  b: 'X',
  '*': 'X',
  o: 'O',
  w: 'O',
  '-': '_',
  '.': '_',
  _: '_',
};
const CELLS = /[-._xb*ow]{30,}/;
/** A word that announces the board, or the size that GGS puts first. */
const LEAD_IN = /^(?:setboard|[a-z]{1,20}[:=])?["'`[]?(?:6|8|10)?$/;
const SIDE = /^[,;:]?(black|white|[xb*ow])(?:to(?:move|play))?["'`\]]?/;
/** What an .obf file puts after the board: moves with their scores, or a comment. */
const ANSWERS = /^(?:;(?:[a-j]\d\d?|p[as])?:?[+-]\d\d?|;[a-j]\d\d?:\d\d?){0,100};?(?:%.*)?$/;

const usualCells = (size: number): string =>
  rules.start({ shape: 'square', size, passing: 'forced' }).cells.map(discSymbol).join('');

/** The choices for `cells` of X, O and _. The usual start is no board of its own. */
export function startFrom(cells: string, turn: Seat): Choices {
  const size = Math.sqrt(cells.length);
  if (turn === 0 && SQUARE_SIZES.some((each) => each === size) && cells === usualCells(size)) return { size };
  return { size, board: inRows(Array.from(cells), size).map((row) => row.join('')), turn };
}

export function readBoardLine(line: string): Result<{ choices: Choices; rest: string }> | null {
  if (!/[-._xb*ow]{2}|[-._xo*] [-._xo*]/.test(line)) return null;
  const tight = line.replaceAll(' ', '').replace(/^setboard/, '');
  const run = CELLS.exec(tight);
  // A rule across the page has fewer kinds of symbol, or no letters.
  if (!run || new Set(run[0]).size < 2 || !/[xbow]/.test(run[0])) return null;
  if (!LEAD_IN.test(tight.slice(0, run.index))) return failure('board-string-among-words');
  // The side, and the letter of a first move, look like cells too.
  const size = SQUARE_SIZES.find((each) => [0, 1, 2].includes(run[0].length - each * each));
  if (!size) return failure('board-string-length');

  const after = tight.slice(run.index + size * size);
  const side = SIDE.exec(after);
  if (!side) return failure('board-string-needs-side');
  const cells = Array.from(run[0].slice(0, size * size), (cell) => SYMBOLS[cell]).join('');
  const rest = after.slice(side[0].length);
  // The moves keep their spaces, which tell "f5 2. d6" from "f52".
  let start = line.length;
  for (let left = rest.length; left > 0; left -= Number(line[start] !== ' ')) start--;
  return ok({
    choices: startFrom(cells, SYMBOLS[side[1][0]] === 'X' ? 0 : 1),
    rest: ANSWERS.test(rest) ? '' : line.slice(start),
  });
}

export const boardString = ({ cells, turn }: ReversiState): string =>
  `${cells.map(discSymbol).join('').replaceAll('_', '-')} ${discSymbol(turn ?? 0)}`;

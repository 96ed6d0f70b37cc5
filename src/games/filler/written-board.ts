import { range } from '../../base/arrays.ts';
import { forEachSeat, type Pair } from '../seats.ts';
import { flood, type Grid, homeOf, neighboursOf } from './grid.ts';

/** A board that was given as rows of colour digits. */
export interface WrittenBoard extends Grid {
  readonly colours: readonly number[];
  /** Each seat's cells, nearest its home first. */
  readonly blobs: Pair<readonly number[]>;
}

/** In a game that `isUnderway`, a blob is all that joins its home in the home's colour. Else it is the home alone. */
export function readBoard(board: readonly string[], isUnderway: boolean): WrittenBoard {
  const grid = { columns: board[0].length, rows: board.length };
  const colours = Array.from(board.join(''), Number);
  const blobs = forEachSeat((seat) => {
    const home = homeOf(grid, seat);
    return flood(grid, [home], (cell) => isUnderway && colours[cell] === colours[home]);
  });
  return { ...grid, colours, blobs };
}

/** The unclaimed cells that share a colour with a cell they touch. */
export function clashingCells(board: WrittenBoard): number[] {
  const { colours } = board;
  const claimed = new Set(board.blobs.flat());
  return range(colours.length).filter(
    (cell) => !claimed.has(cell) && neighboursOf(board, cell).some((other) => colours[other] === colours[cell]),
  );
}

/** The phone game can deal both homes in one colour. Blobs that also touched would be one blob. */
export function homesClash(board: WrittenBoard): boolean {
  const [first, second] = board.blobs;
  const touches = (cell: number): boolean => [cell, ...neighboursOf(board, cell)].some((each) => second.includes(each));
  return board.colours[first[0]] === board.colours[second[0]] && first.some(touches);
}

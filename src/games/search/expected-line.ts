import type { SearchBoard } from './alpha-beta.ts';
import type { TranspositionTable } from './transposition-table.ts';

type Board = Pick<SearchBoard, 'make' | 'isOver' | 'hashLow' | 'hashHigh'>;

/** `first`, and then the best moves that a search left in `table`, up to `longest` in all. They are made on `board`. */
export function expectedLine(board: Board, table: TranspositionTable, first: number, longest: number): number[] {
  const line = [first];
  board.make(first);
  while (line.length < longest && !board.isOver()) {
    const entry = table.find(board.hashLow(), board.hashHigh());
    if (entry < 0) break;
    line.push(table.moveAt(entry));
    board.make(table.moveAt(entry));
  }
  return line;
}

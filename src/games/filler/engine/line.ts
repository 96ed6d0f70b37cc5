import type { Board } from './board.ts';

const LONGEST_LINE = 8;

/** `first`, then each `nextMove` in the position that the board has reached, up to a re-deal or the end. */
export function lineFrom(board: Board, first: number, nextMove: () => number | null): number[] {
  const line = [first];
  const start = board.ply;
  try {
    for (let move = first; line.length < LONGEST_LINE && !board.wouldRedeal(move);) {
      board.make(move);
      const next = board.isOver() ? null : nextMove();
      if (next === null || !board.legalMoves().includes(next)) break;
      line.push(next);
      move = next;
    }
    return line;
  } finally {
    while (board.ply > start) board.unmake();
  }
}

import { Deadline } from '../../search/deadline.ts';
import { negated } from '../score.ts';
import { loadSolverKernel } from './solver-kernel.ts';
import { mirrored, type Position } from './position.ts';
import { ScoreBook } from './score-book.ts';

/** The kernel visits about this many positions in the time of one node of a deadline's budget. */
const POSITIONS_PER_NODE = 6;

/**
 * Proves bounds on scores, from its book or by the kernel's search. It takes every position the same way round, so that
 * a mirror image costs the same: the book's choice of slow positions counts on that.
 */
export class Solver {
  /** How many positions the kernel has visited. */
  nodes = 0;
  readonly book: ScoreBook;
  #deadline = new Deadline(Infinity);
  readonly #kernel = loadSolverKernel((nodes) => {
    this.nodes += nodes;
    this.#deadline.spend(nodes / POSITIONS_PER_NODE);
  });

  constructor(tableBits: number, book = new ScoreBook()) {
    this.book = book;
    this.forget(tableBits);
  }

  /** Starts again with an empty table of 16 * 2 ** `tableBits` bytes. */
  forget(tableBits: number): void {
    this.#kernel.resetTable(tableBits);
  }

  /** What the move is worth at least, if that reaches `target`; else what it is worth at most, which is less. */
  bound(position: Position, column: number, target: number, deadline: Deadline): number {
    const known = this.book.scoreOfMove(position, column);
    if (known !== null) return known;
    const { own, filled } = position.after(column).leaningLeft();
    this.#deadline = deadline;
    return negated(this.#kernel.bound(own, filled, 1 - target));
  }

  /** The legal moves, in the order that is likely to reach `target` soonest. */
  columnsFor(position: Position, target: number): number[] {
    if (position.leansRight()) return this.columnsFor(position.mirrorImage(), target).map(mirrored);
    const worthOf = (column: number): number =>
      this.book.scoreOfMove(position, column) === null
        ? this.#kernel.worthOf(position.own, position.filled, position.landing(column), target)
        : Number.MAX_SAFE_INTEGER;
    return position
      .columns()
      .map((column) => ({ column, worth: worthOf(column) }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ column }) => column);
  }
}

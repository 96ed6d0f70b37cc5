import { Deadline } from '../../search/deadline.ts';
import { loadKernel } from '../../search/load-kernel.ts';
import { negated } from '../score.ts';
import compiled from './kernel/compiled/wasm.json' with { type: 'json' };
import { mirrored, type Position } from './position.ts';
import { ScoreBook } from './score-book.ts';

/** See kernel/index.ts. */
interface SolverKernel {
  resetTable(bits: number): void;
  bound(own: bigint, filled: bigint, target: number): number;
  worthOf(own: bigint, filled: bigint, move: bigint, target: number): number;
  learn(own: bigint, filled: bigint, score: number): void;
}

/** The kernel visits about this many positions in the time of one node of a deadline's budget. */
const POSITIONS_PER_NODE = 6;

/**
 * Proves bounds on scores, from its book or by the kernel's search. It takes every position the same way round, so that
 * a mirror image costs the same: Master's book, which holds one of the two, counts on that.
 */
export class Solver {
  /** How many positions the kernel has visited. */
  nodes = 0;
  readonly book: ScoreBook;
  #deadline = new Deadline(Infinity);
  readonly #kernel = loadKernel<SolverKernel>(compiled, (nodes) => {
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

  /** Tells the kernel, which cannot read the book, what it holds for the positions up to `plies` moves from here. */
  recall(position: Position, plies: number): void {
    const score = this.book.scoreOf(position);
    if (score !== null) this.#kernel.learn(position.own, position.filled, score);
    if (plies === 0 || position.wins().length > 0) return;
    for (const column of position.columns()) this.recall(position.after(column), plies - 1);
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

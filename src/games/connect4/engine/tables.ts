import type { Deadline } from '../../search/deadline.ts';
import type { Position } from './position.ts';
import { BOOK_DISCS, scoreBook } from './score-book.ts';
import { Solver } from './solver.ts';

/** From 64 KB to 32 MB. */
const TABLE_BITS = { least: 12, most: 21 };

/** Emptying a table takes time, so it is no larger than the position can need, or the search can fill. */
function tableBitsFor(position: Position, deadline: Deadline): number {
  const needed = TABLE_BITS.most + BOOK_DISCS - position.discs;
  const fillable = Math.ceil(Math.log2(deadline.remainingMs())) + 9;
  return Math.max(TABLE_BITS.least, Math.min(needed, fillable, TABLE_BITS.most));
}

/** One engine's transposition table, in its solver. */
export class Tables {
  #solver: Solver | undefined;

  /** It remembers nothing of earlier searches, so the same question with the same budget gets the same answer. */
  freshSolver(position: Position, deadline: Deadline): Solver {
    this.#solver ??= new Solver(TABLE_BITS.least, scoreBook());
    this.#solver.forget(tableBitsFor(position, deadline));
    return this.#solver;
  }
}

import type { Deadline } from '../../search/deadline.ts';
import type { Position } from './position.ts';
import { negated, scoreOfWin } from '../score.ts';
import type { Solver } from './solver.ts';

/** Bisects, but from the outside in: the further a target is from 0, the sooner its search ends. */
export function targetBetween(lower: number, upper: number): number {
  const middle = (lower + upper) >> 1;
  return 1 + (middle < 0 ? Math.min(middle, lower >> 1) : Math.max(middle, upper >> 1));
}

/** What is proven of the score of a position, or of one move in it. It narrows by steps, and holds if time runs out. */
export class Proof {
  lower: number;
  upper: number;
  /** A move that is worth `lower` or more. */
  column: number;
  readonly #solver: Solver;
  readonly #position: Position;
  readonly #columns: readonly number[];

  /** The score is that of the best of `columns`. */
  constructor(solver: Solver, position: Position, columns: readonly number[] = position.columns()) {
    this.#solver = solver;
    this.#position = position;
    this.#columns = columns;
    const { book } = solver;
    const known = columns.map((column) => book.scoreOfMove(position, column));
    // A move that does not lose at once holds out for one more turn at least.
    const lowers = known.map((score) => score ?? negated(scoreOfWin(position.discs + 3)));
    const uppers = known.map((score) => score ?? book.scoreOf(position) ?? scoreOfWin(position.discs + 2));
    this.lower = Math.max(...lowers);
    this.upper = Math.max(...uppers);
    this.column = columns[lowers.indexOf(this.lower)];
  }

  hasScore(): boolean {
    return this.lower >= this.upper;
  }

  hasOutcome(): boolean {
    return this.lower > 0 || this.upper < 0 || this.hasScore();
  }

  /** Takes an outcome that is known from elsewhere: 1, 0 or -1. It does not vouch for `column`. */
  assume(outcome: number): void {
    if (outcome >= 0) this.lower = Math.max(this.lower, outcome);
    if (outcome <= 0) this.upper = Math.min(this.upper, outcome);
  }

  findOutcome(deadline: Deadline): void {
    // A quick win by either side takes little search to find or rule out, so that comes first.
    const quick = scoreOfWin(this.#position.discs) >> 1;
    if (this.lower <= quick && this.upper > quick) this.#test(quick + 1, deadline);
    if (this.lower < -quick && this.upper >= -quick) this.#test(negated(quick), deadline);
    while (!this.hasOutcome()) this.#test(this.upper > 0 ? 1 : 0, deadline);
  }

  findScore(deadline: Deadline): void {
    while (!this.hasScore()) this.#test(this.#nextTarget(), deadline);
  }

  #nextTarget(): number {
    // If the book has the score, all that is left is to find a move that reaches it.
    if (this.#columns.length > 1 && this.upper === this.#solver.book.scoreOf(this.#position)) return this.upper;
    return targetBetween(this.lower, this.upper);
  }

  #test(target: number, deadline: Deadline): void {
    let upper = this.lower;
    for (const column of this.#solver.columnsFor(this.#position, target)) {
      if (!this.#columns.includes(column)) continue;
      const bound = this.#solver.bound(this.#position, column, target, deadline);
      if (bound >= target) {
        this.lower = bound;
        this.column = column;
        return;
      }
      upper = Math.max(upper, bound);
    }
    this.upper = upper;
  }
}

import type { Deadline } from '../../search/deadline.ts';
import type { Position } from './position.ts';
import { negated, scoreOfWin } from '../score.ts';
import type { Solver } from './solver.ts';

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
    this.lower = negated(scoreOfWin(position.discs + 1));
    this.upper = scoreOfWin(position.discs);
    this.column = position.blocks().find((column) => columns.includes(column)) ?? columns[0];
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

  /** Looks for a quick win by either side, which takes little search. */
  findQuickEnd(deadline: Deadline): void {
    const slow = scoreOfWin(this.#position.discs) >> 1;
    if (this.lower <= slow && this.upper > slow) this.#test(slow + 1, deadline);
    if (this.lower < -slow && this.upper >= -slow) this.#test(negated(slow), deadline);
  }

  findOutcome(deadline: Deadline): void {
    this.findQuickEnd(deadline);
    while (!this.hasOutcome()) this.#test(this.upper > 0 ? 1 : 0, deadline);
  }

  findScore(deadline: Deadline): void {
    this.findOutcome(deadline);
    while (!this.hasScore()) this.#test((this.lower + this.upper + 1) >> 1, deadline);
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

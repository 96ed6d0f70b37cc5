import type { Deadline } from '../../search/deadline.ts';
import type { Position } from './position.ts';
import { negated, scoreOfWin } from './score.ts';
import type { Solver } from './solver.ts';

/** What is proven of a position's score. It narrows step by step, and stays true if time runs out. */
export class Proof {
  least: number;
  most: number;
  readonly #solver: Solver;
  readonly #position: Position;

  constructor(solver: Solver, position: Position) {
    this.#solver = solver;
    this.#position = position;
    this.least = negated(scoreOfWin(position.discs + 1));
    this.most = scoreOfWin(position.discs);
  }

  hasScore(): boolean {
    return this.least === this.most;
  }

  hasOutcome(): boolean {
    return Math.sign(this.least) === Math.sign(this.most);
  }

  findOutcome(deadline: Deadline): void {
    while (!this.hasOutcome()) this.#test(this.most > 0 ? 1 : 0, deadline);
  }

  findScore(deadline: Deadline): void {
    while (!this.hasScore()) {
      const middle = (this.least + this.most) >> 1;
      const quicker = middle <= 0 ? Math.min(middle, (this.least / 2) | 0) : Math.max(middle, this.most >> 1);
      this.#test(quicker + 1, deadline);
    }
  }

  /** A move that is worth `least` or more. */
  column(deadline: Deadline): number {
    const position = this.#position;
    const columns = position.columns();
    const holds = (column: number): boolean =>
      this.#solver.bound(position.after(column), 1 - this.least, deadline) <= -this.least;
    return position.wins().at(0) ?? columns.find(holds) ?? columns[0];
  }

  #test(target: number, deadline: Deadline): void {
    const bound = this.#solver.bound(this.#position, target, deadline);
    if (bound >= target) this.least = bound;
    else this.most = bound;
  }
}

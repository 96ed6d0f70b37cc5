import { Solver } from './solver.ts';

/** One engine's transposition table, in its solver. It is kept: what one search proves, the next need not. */
export class Tables {
  #solver: Solver | undefined;

  readySolver(): Solver {
    this.#solver ??= new Solver();
    this.#solver.table.startSearch();
    return this.#solver;
  }
}

import { SCORE_LIMIT } from '../../move-value.ts';
import type { Deadline } from '../../search/deadline.ts';
import type { Board } from './board.ts';
import type { Solver } from './solver.ts';
import { Stakes } from './stakes.ts';

/** Measured: a solve takes about 1 ms with this many contested cells, and twice as long with every few more. */
const CONTESTED_IN_ONE_MS = 26;
const CONTESTED_PER_DOUBLING = 3.2;

/** What is proven so far of the mover's final margin after a move. It stays true when time runs out. */
export class Proof {
  readonly move: number;
  lower = -SCORE_LIMIT;
  upper = SCORE_LIMIT;
  readonly #solver: Solver;

  constructor(solver: Solver, move: number) {
    this.#solver = solver;
    this.move = move;
  }

  reaches(goal: number): boolean {
    if (this.lower < goal && goal <= this.upper) {
      const bound = this.#solver.boundOf(this.move, goal);
      if (bound >= goal) this.lower = bound;
      else this.upper = bound;
    }
    return this.lower >= goal;
  }
}

/** Closes in on the best margin from a guess at it, as MTD(f) does, and gives the proof of a move that earns it. */
export function proveBest(proofs: readonly Proof[], guess: number): Proof {
  for (let goal = Math.round(guess) | 0; ;) {
    const found = proofs.find((proof) => proof.reaches(goal));
    const upper = Math.max(...proofs.map((proof) => proof.upper));
    const best = proofs.find((proof) => proof.lower === upper);
    if (best) return best;
    goal = found ? found.lower + 1 : upper;
  }
}

/** Whether the solver has a fair hope of finishing by the deadline. */
export function isEndInReach(board: Board, deadline: Deadline): boolean {
  if (board.isChanceInPlay()) return false;
  const stakes = new Stakes(board);
  stakes.measure();
  const doublings = Math.log2(Math.max(1, deadline.remainingMs()));
  return board.sets.count(stakes.contested) <= CONTESTED_IN_ONE_MS + CONTESTED_PER_DOUBLING * doublings;
}

import { type Bounds, UNPROVEN } from '../../move-value.ts';
import type { Deadline } from '../../search/deadline.ts';
import type { FillerState } from '../state.ts';
import type { Board } from './board.ts';

/** Measured: a solve takes about 1 ms with this many contested cells, and twice as long with every few more. */
const CONTESTED_IN_ONE_MS = 32;
const CONTESTED_PER_DOUBLING = 3.2;

/** What is proven so far of the mover's final margin after a move. It stays true when time runs out. */
export class Proof implements Bounds {
  readonly move: number;
  lower = UNPROVEN.lower;
  upper = UNPROVEN.upper;
  readonly #board: Board;
  readonly #deadline: Deadline;

  constructor(board: Board, move: number, deadline: Deadline) {
    this.#board = board;
    this.move = move;
    this.#deadline = deadline;
  }

  reaches(goal: number): boolean {
    if (this.lower < goal && goal <= this.upper) {
      const bound = this.#board.boundOf(this.move, goal, this.#deadline);
      if (bound >= goal) this.lower = bound;
      else this.upper = bound;
    }
    return this.lower >= goal;
  }
}

/** Closes in on the best margin from a guess at it, as MTD(f) does, and gives the proof of a move that earns it. */
export function proveBest(proofs: readonly Proof[], guess: number): Proof {
  for (let goal = Math.round(guess); ;) {
    const found = proofs.find((proof) => proof.reaches(goal));
    const upper = Math.max(...proofs.map((proof) => proof.upper));
    const best = proofs.find((proof) => proof.lower === upper);
    if (best) return best;
    goal = found ? found.lower + 1 : upper;
  }
}

export const isChanceInPlay = ({ powerUps }: FillerState): boolean =>
  powerUps.includes('bomb') || powerUps.includes('shuffle');

/** Whether the solver has a fair hope of finishing by the deadline, on a board that is set up with `state`. */
export function isEndInReach(board: Board, state: FillerState, deadline: Deadline): boolean {
  const doublings = Math.log2(Math.max(1, deadline.remainingMs()));
  return !isChanceInPlay(state) && board.contestedCount() <= CONTESTED_IN_ONE_MS + CONTESTED_PER_DOUBLING * doublings;
}

/** As many as Classic has. While a power-up is left, sealed cells are at stake too, and the bounds are looser. */
const SOLVABLE = { contested: 54, unclaimedWithPowerUps: 40 };

/** Whether every move can be proven within a few seconds. */
export function isSolvable(board: Board, state: FillerState): boolean {
  if (!state.powerUps.some(Boolean)) return board.setUp(state).contestedCount() <= SOLVABLE.contested;
  return (
    !isChanceInPlay(state) && state.owners.filter((owner) => owner === null).length <= SOLVABLE.unclaimedWithPowerUps
  );
}

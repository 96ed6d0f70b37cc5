import { Deadline } from '../../search/deadline.ts';
import type { ReversiState } from '../rules.ts';
import { legalSpots, PASS_SPOT } from './layout.ts';
import { loadOthelloKernel, OTHELLO, SPOTS } from './othello-kernel.ts';
import type { Search, Searches } from './searches.ts';

/** What a position of the kernel counts for in a budget of nodes, by the time that it takes. */
const WEIGHTS = { estimating: 1 / 4, solving: 1 / 6 };
/** Above any value, and within the 16 bits of the kernel's tables. */
const INFINITE = 30_000;

/** The mover's discs and the other side's, a bit for each cell. */
type Position = readonly [own: bigint, other: bigint];

export const isOthello = ({ shape, extent, passing }: ReversiState): boolean =>
  shape === OTHELLO.shape && extent === OTHELLO.extent && passing === 'forced';

export function positionOf({ cells, turn }: ReversiState): Position {
  const discsWhere = (isMovers: boolean): bigint =>
    cells.reduceRight((discs, owner) => 2n * discs + BigInt(owner !== null && (owner === turn) === isMovers), 0n);
  return [discsWhere(true), discsWhere(false)];
}

/** The searches of kernel/, for 8 × 8 with forced passing. */
export class OthelloSearches implements Searches {
  readonly confidences = [3, 6, 10];
  readonly pliesShortOfEnd = 12;
  // Those of the search in hand.
  #deadline = new Deadline(Infinity);
  #weight = 0;
  readonly #kernel = loadOthelloKernel((nodes) => this.#deadline.spend(nodes * this.#weight));

  reachInASecond(): number {
    return 25;
  }

  from(state: ReversiState, deadline: Deadline): Search {
    const kernel = this.#kernel;
    const root = positionOf(state);
    const enter = (spot: number, weight: number): Position => {
      this.#deadline = deadline;
      this.#weight = weight;
      return this.#after(root, spot);
    };
    const valueOf = (spot: number, depth: number, alpha = -INFINITE, beta = INFINITE): number =>
      0 - kernel.valueAtDepth(...enter(spot, WEIGHTS.estimating), depth - 1, -beta, -alpha);

    kernel.ageEntries();
    return {
      rootMoves: () => legalSpots(state),
      valueOf,
      valueIfBetter(spot, depth, alpha) {
        const bound = valueOf(spot, depth, alpha, alpha + 1);
        return bound > alpha ? valueOf(spot, depth, alpha) : bound;
      },
      boundAfter: (spot, beta, confidence) =>
        0 - kernel.boundOnScore(...enter(spot, WEIGHTS.solving), 1 - beta, confidence),
      lineAfter: (spot, score) =>
        this.#extend([spot], enter(spot, WEIGHTS.solving), (position, plies) =>
          kernel.provenMove(...position, plies % 2 === 0 ? score : -score),
        ),
    };
  }

  expectedLine(state: ReversiState, spot: number, longest: number): number[] {
    const position = this.#after(positionOf(state), spot);
    return this.#extend([spot], position, (each) => this.#kernel.expectedMove(...each)).slice(0, longest);
  }

  forget(): void {
    this.#kernel.forget();
  }

  #after([own, other]: Position, spot: number): Position {
    if (spot === PASS_SPOT) return [other, own];
    const cell = SPOTS.indexOf(spot);
    const flips = this.#kernel.flips(own, other, cell);
    return [other ^ flips, own | flips | (1n << BigInt(cell))];
  }

  /** Plays on from the `position` at the end of `line`, until the game ends or `choose` gives no cell of the board. */
  #extend(line: number[], position: Position, choose: (position: Position, plies: number) => number): number[] {
    const [own, other] = position;
    const canPlace = this.#kernel.placementsOf(own, other) !== 0n;
    if (!canPlace && this.#kernel.placementsOf(other, own) === 0n) return line;
    const spot = canPlace ? SPOTS.at(choose(position, line.length)) : PASS_SPOT;
    return spot === undefined ? line : this.#extend([...line, spot], this.#after(position, spot), choose);
  }
}

import { type Bounds, UNPROVEN } from '../../move-value.ts';
import { Deadline } from '../../search/deadline.ts';
import { geometryOf } from '../geometry.ts';
import { PASSES_THAT_END, type ReversiState } from '../rules.ts';
import { INFINITE, install, loadReversiKernel, type Position, setRoot } from './kernel.ts';
import { emptiesOf, isOthello, leadOf, legalCells, liveCells, PASS_CELL } from './layout.ts';
import { networkOf } from './network.ts';
import { boardName } from './patterns.ts';
import type { Prover } from './scores.ts';

/** What differs from one kind of board to another. */
interface Pace {
  /** The confidences of the selective searches that are worth making before an exact one, the lowest first. */
  readonly confidences: readonly number[];
  /** With so many empty cells, finding who wins an even game takes about a second. */
  readonly reachInASecond: number;
  /** From so many on, a few seconds are enough to prove every move, and to prove the best if one is solved. */
  readonly allProvenFrom: number;
  readonly bestProvenFrom: number;
  /** Before solving, estimates this many plies short of the end find a good move to try first, and cost little. */
  readonly pliesShortOfEnd: number;
}

const PACES: Readonly<Record<'othello' | 'hex' | 'square', Pace>> = {
  othello: {
    confidences: [3, 6, 10],
    reachInASecond: 25,
    allProvenFrom: 20,
    bestProvenFrom: 24,
    pliesShortOfEnd: 12,
  },
  hex: { confidences: [3], reachInASecond: 28, allProvenFrom: 20, bestProvenFrom: 20, pliesShortOfEnd: 12 },
  square: { confidences: [3], reachInASecond: 21, allProvenFrom: 14, bestProvenFrom: 16, pliesShortOfEnd: 10 },
};

export const paceOf = (state: ReversiState): Pace => PACES[isOthello(state) ? 'othello' : state.shape];

const GROWTH_PER_EMPTY = 2.3;

export const isWorthSolving = (state: ReversiState, deadline: Deadline): boolean =>
  GROWTH_PER_EMPTY ** (emptiesOf(state) - paceOf(state).reachInASecond) <= deadline.remainingMs() / 1000;

export const depthBeforeSolving = (state: ReversiState): number =>
  Math.max(1, emptiesOf(state) - paceOf(state).pliesShortOfEnd);

/** What a position counts for in a budget of nodes, by the time that it takes. Elsewhere it is so much for each row. */
const NODE_WEIGHTS = { estimating: 1 / 4, solving: 1 / 6, row: 1 / 32 };

/**
 * The kernel's searches from one position at a time, with the tables that are kept from move to move. Moves are cells,
 * and values are for their player. Each search may throw `OutOfTime`.
 */
export class Search implements Prover {
  state!: ReversiState;
  #deadline = new Deadline(Infinity);
  readonly #kernel = loadReversiKernel((nodes) => this.#deadline.spend(nodes * this.#nodeWeight));
  #root: Position = 0;
  #nodeWeight = 0;
  /** The board and rules that the kernel's network and tables are for. */
  #game = '';

  /** Turns to another position. */
  from(state: ReversiState): this {
    const game = `${boardName(state)} ${state.passing} ${liveCells(state).length}`;
    if (game !== this.#game) install(this.#kernel, state, networkOf(state));
    this.#game = game;
    this.state = state;
    this.#root = setRoot(this.#kernel, state, networkOf(state));
    this.#kernel.ageEntries();
    return this;
  }

  until(deadline: Deadline): this {
    this.#deadline = deadline;
    return this;
  }

  /** Empties the tables, so that no answer depends on earlier questions. */
  afresh(): this {
    this.#kernel.forget();
    return this;
  }

  /** The moves worth weighing. The other side may pass too and end the game, so a free pass needs a lead or ends it. */
  rootMoves(): number[] {
    const cells = legalCells(this.state);
    const isLastPass = this.state.passesInARow === PASSES_THAT_END - 1;
    const mayPass = cells.length === 1 || leadOf(this.state) >= (isLastPass ? 0 : 1);
    return cells.filter((cell) => mayPass || cell !== PASS_CELL);
  }

  /** What needs no search: that a move ends the game, or lets the other side end it with a pass. */
  plainBounds(cell: number): Bounds {
    const position = this.#after(cell, 'estimating');
    const score = 0 - this.#kernel.scoreAsItStands(position);
    if (this.#kernel.isOver(position)) return { lower: score, upper: score };
    const { passing, passesInARow } = this.state;
    const offersEnd = cell === PASS_CELL && passing === 'free' && passesInARow === PASSES_THAT_END - 2;
    return offersEnd ? { ...UNPROVEN, upper: score } : UNPROVEN;
  }

  /** In `DISC`s, `depth` plies deep with the move itself. Only a bound outside the window. */
  valueOf(cell: number, depth: number, alpha = -INFINITE, beta = INFINITE): number {
    return 0 - this.#kernel.valueAtDepth(this.#after(cell, 'estimating'), depth - 1, -beta, -alpha);
  }

  /** As `valueOf`, but quicker for a move that is probably no better than `alpha`. */
  valueIfBetter(cell: number, depth: number, alpha: number): number {
    const bound = this.valueOf(cell, depth, alpha, alpha + 1);
    return bound > alpha ? this.valueOf(cell, depth, alpha) : bound;
  }

  boundAfter(cell: number, beta: number, confidence: number): number {
    return 0 - this.#kernel.boundOnScore(this.#after(cell, 'solving'), 1 - beta, confidence);
  }

  /** Best play to the end of the game, starting with `cell`, whose exact score is known. */
  lineAfter(cell: number, score: number): number[] {
    return this.#follow(cell, Infinity, (position, plies) =>
      this.#kernel.provenMove(position, plies % 2 ? -score : score),
    );
  }

  /** `cell`, and then the moves that the estimates so far expect, up to `longest` in all. */
  expectedLine(cell: number, longest: number): number[] {
    return this.#follow(cell, longest, (position) => this.#kernel.expectedMove(position));
  }

  #after(cell: number, work: 'estimating' | 'solving'): Position {
    const state = this.state;
    this.#nodeWeight = isOthello(state) ? NODE_WEIGHTS[work] : NODE_WEIGHTS.row * geometryOf(state).rows.length;
    return this.#kernel.play(this.#root, cell);
  }

  /** Plays on until the game ends or `choose` has no move. */
  #follow(first: number, longest: number, choose: (position: Position, plies: number) => number): number[] {
    const line = [first];
    for (let position = this.#after(first, 'solving'); line.length < longest && !this.#kernel.isOver(position);) {
      const cell = choose(position, line.length);
      if (cell > PASS_CELL) break;
      line.push(cell);
      position = this.#kernel.play(position, cell);
    }
    return line;
  }
}

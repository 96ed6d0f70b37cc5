import type { SearchContext } from '../../engine.ts';
import { INFINITE } from '../../search/alpha-beta.ts';
import { Deadline } from '../../search/deadline.ts';
import { loadKernel } from '../../search/load-kernel.ts';
import type { RootSearch } from '../../search/root.ts';
import { opponentOf, type Seat, SEATS } from '../../seats.ts';
import { POWER_UPS } from '../pieces.ts';
import { blobColour, type FillerState } from '../state.ts';
import FITTED from './fitted.generated.json' with { type: 'json' };
import compiled from './kernel/compiled/wasm.json' with { type: 'json' };

/** What a point of the final margin is worth in a search. */
export const POINT = 100;

/** What a node takes from a budget, so that a budget lasts about as long in every game. Large boards cost more. */
const NODE_COST = 0.375;
const LARGE_BOARD = { cells: 120, nodeCost: 1.25 };

const NO_DEADLINE = new Deadline(Infinity);

/** Points for each feature when nothing is contested, and how many more when the game is wide open. */
export interface Weights {
  readonly closed: readonly number[];
  readonly opening: readonly number[];
}

/** What kernel/index.ts exports. */
interface Exports {
  setWeight(feature: number, closed: number, opening: number): void;
  clearBoard(columns: number, rows: number): void;
  addClaimed(cell: number, seat: Seat): void;
  addUnclaimed(cell: number, colour: number): void;
  addPowerUp(cell: number, kind: number): void;
  setSide(isToMove: boolean, colour: number, isRestricted: boolean): void;
  start(turn: Seat, margin: number, idleMoves: number): void;
  make(colour: number, sample: number): void;
  unmake(): void;
  turn(): Seat;
  /** 0 after the last one. */
  legalMove(index: number): number;
  haul(colour: number): number;
  wouldRedeal(colour: number): 0 | 1;
  hasEnded(): 0 | 1;
  finalMargin(): number;
  contestedCount(): number;
  evaluate(): number;
  searchPlainly(cellWorth: number, seed: number): void;
  searchFully(seed: number): void;
  search(move: number, depth: number, alpha: number, beta: number): number;
  expected(): number;
  prove(move: number, goal: number): number;
}

/** The kernel, with the position that it has in hand and its table. A move is a colour. */
export class Board {
  /** How many moves have been made since `setUp`. */
  ply = 0;
  #deadline = NO_DEADLINE;
  #nodeCost = NODE_COST;
  readonly #kernel = loadKernel<Exports>(compiled, (nodes) => this.#deadline.spend(nodes * this.#nodeCost));

  constructor(weights: Weights = FITTED.weights) {
    for (const [feature, closed] of weights.closed.entries()) this.setWeight(feature, closed, weights.opening[feature]);
  }

  setWeight(feature: number, closed: number, opening: number): void {
    this.#kernel.setWeight(feature, closed, opening);
  }

  /** Also empties the table, so that no answer depends on an earlier one. */
  setUp(state: FillerState): this {
    const kernel = this.#kernel;
    const turn = state.turn ?? 0;
    kernel.clearBoard(state.columns, state.rows);
    for (const seat of SEATS) {
      for (const cell of state.blobs[seat]) kernel.addClaimed(cell, seat);
      kernel.setSide(seat === turn, blobColour(state, seat), state.isRestricted[seat]);
    }
    for (const [cell, powerUp] of state.powerUps.entries()) {
      if (state.owners[cell] === null) kernel.addUnclaimed(cell, state.colours[cell]);
      if (powerUp) kernel.addPowerUp(cell, POWER_UPS.indexOf(powerUp));
    }
    kernel.start(turn, state.scores[turn] - state.scores[opponentOf(turn)], state.idleMoves);
    this.#nodeCost = state.owners.length > LARGE_BOARD.cells ? LARGE_BOARD.nodeCost : NODE_COST;
    this.ply = 0;
    return this;
  }

  /** `sample` seeds a re-deal, which then falls as it does in the rules. */
  make(colour: number, sample = 0): void {
    this.#kernel.make(colour, sample);
    this.ply++;
  }

  unmake(): void {
    this.#kernel.unmake();
    this.ply--;
  }

  /** A side is still named when the game is over. */
  turn(): Seat {
    return this.#kernel.turn();
  }

  /** Those that capture most come first. */
  legalMoves(): number[] {
    const moves: number[] = [];
    for (let move; (move = this.#kernel.legalMove(moves.length)) !== 0;) moves.push(move);
    return moves;
  }

  /** How many cells `colour` would capture. */
  haul(colour: number): number {
    return this.#kernel.haul(colour);
  }

  wouldRedeal(colour: number): boolean {
    return this.#kernel.wouldRedeal(colour) === 1;
  }

  isOver(): boolean {
    return this.#kernel.hasEnded() === 1;
  }

  /** The margin of the side to move, were the game to end here with its closing sweep. */
  sweptMargin(): number {
    return this.#kernel.finalMargin();
  }

  /** How many cells both blobs can reach. */
  contestedCount(): number {
    return this.#kernel.contestedCount();
  }

  /** Master's estimate of the final margin of the side to move, without any search. */
  evaluate(): number {
    return this.#kernel.evaluate();
  }

  /** A search on points, and `cellWorth` for each cell that a blob can reach first. It draws one outcome of a re-deal. */
  plainSearch(cellWorth: number, { random, deadline }: SearchContext): RootSearch {
    this.#kernel.searchPlainly(Math.round(POINT * cellWorth), random.uint32());
    return this.#search(deadline);
  }

  /** Master's search, with the fitted evaluation and the table. It averages over the outcomes of a re-deal. */
  fullSearch({ random, deadline }: SearchContext): RootSearch {
    this.#kernel.searchFully(random.uint32());
    return this.#search(deadline);
  }

  /** The kernel has one search at a time, so this one ends when the next is asked for. */
  #search(deadline: Deadline): RootSearch {
    const valueOf = (move: number, depth: number, alpha = -INFINITE, beta = INFINITE): number => {
      // A search of one ply never runs out of time, so that there is always an answer.
      this.#deadline = depth > 1 ? deadline : NO_DEADLINE;
      return this.#kernel.search(move, depth, alpha, beta);
    };
    return { rootMoves: () => this.legalMoves(), valueOf, valueIfBetter: valueOf };
  }

  /** The move that a full search found best in this position, if the table still has it. */
  expectedMove(): number | null {
    return this.#kernel.expected() || null;
  }

  /**
   * Proves a bound on the mover's final margin after `move`: a lower one if it is `goal` or more, else an upper one.
   * No bomb or shuffle may be left.
   */
  boundOf(move: number, goal: number, deadline: Deadline): number {
    this.#deadline = deadline;
    return this.#kernel.prove(move, goal);
  }
}

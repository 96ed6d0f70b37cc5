import type { Random } from '../../../src/base/random.ts';
import { Board } from '../../../src/games/reversi/engine/board.ts';
import { Evaluator } from '../../../src/games/reversi/engine/evaluation.ts';
import { PASS_SPOT } from '../../../src/games/reversi/engine/layout.ts';
import { discsOf, ReversiBoard } from '../../../src/games/reversi/engine/search-board.ts';
import type { Model } from '../../../src/games/reversi/engine/model.ts';
import { bestScore } from '../../../src/games/reversi/engine/scores.ts';
import { Solver } from '../../../src/games/reversi/engine/solver.ts';
import type { ReversiState } from '../../../src/games/reversi/rules.ts';
import { AlphaBeta, INFINITE } from '../../../src/games/search/alpha-beta.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { TranspositionTable } from '../../../src/games/search/transposition-table.ts';

export interface Style {
  readonly depth: number;
  /** With so many empty cells or fewer, play is exact. */
  readonly solvedFrom: number;
  /** How often a move after the opening is random, so that the evaluation also meets bad positions. */
  readonly slips: number;
}

export interface Ply {
  readonly spot: number;
  readonly empties: number;
  /** What the search made of the position before the move, in discs for the mover. */
  readonly value: number;
  readonly isRandom: boolean;
}

/** At most this share of a game's moves is a random opening. */
const LONGEST_OPENING = 0.2;
const TABLE_BITS = 16;

/** The engine against itself, with the weights that it is given. */
export class SelfPlay {
  readonly board: Board;
  readonly evaluator: Evaluator;
  readonly #search: AlphaBeta;
  readonly #solver: Solver;
  readonly #random: Random;
  readonly #placements: Int16Array;

  constructor(start: ReversiState, model: Pick<Model, 'features' | 'weights'>, random: Random) {
    this.board = new Board(start);
    this.evaluator = new Evaluator(this.board, model);
    const searchBoard = new ReversiBoard(this.board, this.evaluator);
    this.#search = new AlphaBeta(searchBoard, new Deadline(Infinity));
    this.#solver = new Solver(this.board, searchBoard, new Deadline(Infinity), new TranspositionTable(TABLE_BITS));
    this.#random = random;
    this.#placements = new Int16Array(start.cells.length);
  }

  /** Plays a game, and leaves the board at its end. */
  play({ depth, solvedFrom, slips }: Style): Ply[] {
    const { board } = this;
    const random = this.#random;
    const opening = random.below(LONGEST_OPENING * board.empties()) + 2;
    const plies: Ply[] = [];
    while (!board.isOver()) {
      const empties = board.empties();
      const spots = this.#search.rootMoves();
      const value = empties <= solvedFrom ? this.#solve(spots, plies.at(-1)) : this.#estimate(spots, depth);
      const count = board.listPlacements(this.#placements, 0);
      const isRandom = count > 1 && (plies.length < opening || random.fraction() < slips);
      const spot = isRandom ? this.#placements[random.below(count)] : spots[0];
      plies.push({ spot, empties, value, isRandom });
      board.make(spot);
    }
    return plies;
  }

  #solve(spots: number[], last: Ply | undefined): number {
    if (this.board.passesFreely && !spots.includes(PASS_SPOT)) spots.push(PASS_SPOT);
    return bestScore(this.#solver, spots, Math.round(-(last?.value ?? 0)) | 0);
  }

  /** Like the solver, it leaves the best move at the front. */
  #estimate(spots: number[], depth: number): number {
    let best = -INFINITE;
    for (const spot of spots) {
      const value = this.#search.valueOf(spot, depth, best);
      if (value > best) [best, spots[0]] = [value, spot];
    }
    return discsOf(best);
  }
}

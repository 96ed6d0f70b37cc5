import type { SearchBoard } from '../../search/alpha-beta.ts';
import type { Board } from './board.ts';
import { fold, HIGH_HALF, LOW_HALF } from './hash.ts';

/** What a point of the final margin is worth in a search. */
export const POINT = 100;

/** Estimates the final margin of the side to move, in points, in the position that a board has reached. */
export type Evaluation = () => number;

/** A board as the depth-limited search sees it. */
export class FillerBoard implements SearchBoard {
  readonly #board: Board;
  readonly #evaluation: Evaluation;

  constructor(board: Board, evaluation: Evaluation) {
    this.#board = board;
    this.#evaluation = evaluation;
  }

  turn(): number {
    return this.#board.position.turn;
  }

  hashLow(): number {
    return this.#hash(LOW_HALF);
  }

  hashHigh(): number {
    return this.#hash(HIGH_HALF);
  }

  isOver(): boolean {
    return this.#board.isOver();
  }

  evaluate(): number {
    return Math.round(POINT * (this.#board.isOver() ? this.#board.sweptMargin() : this.#evaluation())) | 0;
  }

  listMoves(moves: Int16Array, offset: number): number {
    return this.#board.listMoves(moves, offset);
  }

  make(move: number): void {
    this.#board.make(move);
  }

  unmake(): void {
    this.#board.unmake();
  }

  #hash(half: number): number {
    const { position, sets } = this.#board;
    let hash = fold(fold(half, position.redeal, half), position.details() | (position.lead << 13), half);
    for (let word = 1; word <= sets.words; word++) {
      hash = fold(fold(hash, position.blobs[0][word], half), position.blobs[1][word], half);
    }
    return hash;
  }
}

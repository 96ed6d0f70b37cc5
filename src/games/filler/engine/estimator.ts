import type { SearchBoard } from '../../search/alpha-beta.ts';
import type { Board } from './board.ts';
import { foldHigh, foldLow } from './hash.ts';
import { Territory } from './territory.ts';

/** What a point of the final margin is worth in a search. */
export const POINT = 100;
const CELL_IN_REACH = 80;

/** A board as the depth-limited search sees it. */
export class Estimator implements SearchBoard {
  readonly #board: Board;
  readonly #territory: Territory;

  constructor(board: Board) {
    this.#board = board;
    this.#territory = new Territory(board.sets);
  }

  turn(): number {
    return this.#board.position.turn;
  }

  hashLow(): number {
    return this.#hash(foldLow);
  }

  hashHigh(): number {
    return this.#hash(foldHigh);
  }

  isOver(): boolean {
    return this.#board.isOver();
  }

  evaluate(): number {
    const board = this.#board;
    if (board.isOver()) return POINT * board.sweptMargin();
    return POINT * board.position.margin() + CELL_IN_REACH * this.#territory.balance(board.position);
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

  #hash(fold: (hash: number, word: number) => number): number {
    const { position, sets } = this.#board;
    let hash = fold(fold(0, position.redeal), position.details() | (position.lead << 12));
    for (let word = 1; word <= sets.words; word++) {
      hash = fold(fold(hash, position.blobs[0][word]), position.blobs[1][word]);
    }
    return hash;
  }
}

import { Deadline } from '../../search/deadline.ts';
import { COLUMNS } from '../rules.ts';
import { completions, countCells, landings, LEFT_CELLS, RIGHT_CELLS } from './bitboard.ts';
import { type BoundTable, isLowerBound, isUpperBound, scoreIn } from './bound-table.ts';
import type { Position } from './position.ts';
import { CELLS, scoreOfWin } from './score.ts';

const NODES_BETWEEN_CHECKS = 1023;

/** Proves bounds on a position's score by null-window search. */
export class Solver {
  nodes = 0;
  readonly #table: BoundTable;
  readonly #ranked = new Int32Array(CELLS * COLUMNS);
  #deadline = new Deadline(Infinity);

  constructor(table: BoundTable) {
    this.#table = table;
  }

  /** A lower bound on the score if it reaches `target`, else an upper bound that is below `target`. */
  bound(position: Position, target: number, deadline: Deadline): number {
    if (position.discs === CELLS) return 0;
    if (position.wins().length > 0) return scoreOfWin(position.discs);
    this.#deadline = deadline;
    const { ownLeft, ownRight, filledLeft, filledRight, discs } = position;
    return this.#search(ownLeft, ownRight, filledLeft, filledRight, discs, target);
  }

  #search(
    ownLeft: number,
    ownRight: number,
    filledLeft: number,
    filledRight: number,
    discs: number,
    target: number,
  ): number {
    const nodesBefore = this.nodes++;
    if ((nodesBefore & NODES_BETWEEN_CHECKS) === 0) this.#deadline.check();
    const theirLeft = ownLeft ^ filledLeft;
    const theirRight = ownRight ^ filledRight;
    const dangerLeft = completions(theirLeft, theirRight);
    const dangerRight = completions(theirRight, theirLeft);
    let movesLeft = landings(filledLeft);
    let movesRight = landings(filledRight);
    if (((movesLeft & dangerLeft) | (movesRight & dangerRight)) !== 0) {
      movesLeft &= dangerLeft;
      movesRight &= dangerRight;
      if (countCells(movesLeft, movesRight) > 1) return 0 - scoreOfWin(discs + 1);
    }
    movesLeft &= ~(dangerLeft >> 1);
    movesRight &= ~(dangerRight >> 1);
    if ((movesLeft | movesRight) === 0) return 0 - scoreOfWin(discs + 1);
    if (discs >= CELLS - 2) return 0;
    const least = 0 - scoreOfWin(discs + 3);
    if (least >= target) return least;
    const most = scoreOfWin(discs + 2);
    if (most < target) return most;

    const found = this.#table.find(ownLeft + filledLeft, ownRight + filledRight);
    if (scoreIn(found) >= target ? isLowerBound(found) : isUpperBound(found)) return scoreIn(found);

    const ranked = this.#ranked;
    const first = discs * COLUMNS;
    let end = first;
    for (let column = 0; column < COLUMNS; column++) {
      const left = movesLeft & LEFT_CELLS[column];
      const right = movesRight & RIGHT_CELLS[column];
      if ((left | right) === 0) continue;
      const threats = countCells(
        completions(ownLeft | left, ownRight | right) & ~filledLeft,
        completions(ownRight | right, ownLeft | left) & ~filledRight,
      );
      const rank = ((4 * threats + 3 - Math.abs(column - 3)) << 3) | column;
      let index = end++;
      for (; index > first && ranked[index - 1] < rank; index--) ranked[index] = ranked[index - 1];
      ranked[index] = rank;
    }

    let best = least;
    for (let index = first; index < end && best < target; index++) {
      const column = ranked[index] & 7;
      const left = filledLeft | (movesLeft & LEFT_CELLS[column]);
      const right = filledRight | (movesRight & RIGHT_CELLS[column]);
      best = Math.max(best, 0 - this.#search(theirLeft, theirRight, left, right, discs + 1, 1 - target));
    }
    this.#table.store(ownLeft + filledLeft, ownRight + filledRight, best, best >= target, this.nodes - nodesBefore);
    return best;
  }
}

import { range } from '../../../base/arrays.ts';
import { Deadline } from '../../search/deadline.ts';
import { COLUMNS } from '../rules.ts';
import { completions, countCells, landings, LEFT_CELLS, RIGHT_CELLS } from './bitboard.ts';
import { TranspositionTable, isLowerBound, isUpperBound, scoreIn } from './transposition-table.ts';
import { followUpBound } from './follow-up.ts';
import { MoveOrder } from './move-order.ts';
import { mirrored, type Position } from './position.ts';
import { CELLS, negated, scoreOfWin } from '../score.ts';

const NODES_BETWEEN_CHECKS = 256;
/** 32 MB. */
const TABLE_BITS = 22;

/**
 * Proves bounds on a position's score by null-window search. It takes every position the same way round, so that a
 * mirror image costs the same: the opening book, which holds one of the two, counts on that.
 */
export class Solver {
  nodes = 0;
  readonly table: TranspositionTable;
  readonly #order = new MoveOrder();
  #deadline = new Deadline(Infinity);

  constructor(tableBits = TABLE_BITS) {
    this.table = new TranspositionTable(tableBits);
  }

  /** What the move is worth at least, if that reaches `target`; else what it is worth at most, which is less. */
  bound(position: Position, column: number, target: number, deadline: Deadline): number {
    if (position.wins().includes(column)) return scoreOfWin(position.discs);
    const next = position.after(column).leaningLeft();
    const { ownLeft, ownRight, filledLeft, filledRight, discs } = next;
    if (discs === CELLS) return 0;
    if (next.wins().length > 0) return negated(scoreOfWin(discs));
    this.#deadline = deadline;
    return negated(this.#search(ownLeft, ownRight, filledLeft, filledRight, ...next.danger(), discs, 1 - target));
  }

  /** The legal moves, in the order that is likely to reach `target` soonest. */
  columnsFor(position: Position, target: number): number[] {
    if (position.leansRight()) return this.columnsFor(position.leaningLeft(), target).map(mirrored);
    const { ownLeft, ownRight, filledLeft, filledRight, discs } = position;
    const moves = [landings(filledLeft), landings(filledRight)] as const;
    const count = this.#order.rank(ownLeft, ownRight, filledLeft, filledRight, ...position.danger(), discs, ...moves);
    const ranked = range(count).map((place) => this.#order.columnAt(discs, place));
    const known = ranked.filter((column) => this.#isKnownAtMost(position.after(column), negated(target)));
    return [...new Set([...position.wins(), ...known, ...ranked])];
  }

  #isKnownAtMost({ ownLeft, ownRight, filledLeft, filledRight }: Position, score: number): boolean {
    const found = this.table.find(this.table.regionOf(ownLeft, ownRight), ownLeft + filledLeft, ownRight + filledRight);
    return isUpperBound(found) && scoreIn(found) <= score;
  }

  /**
   * A lower bound on the score that reaches `target`, or an upper bound that does not. The mover cannot win at once.
   * `danger` is the empty cells where the opponent would make a four.
   */
  #search(
    ownLeft: number,
    ownRight: number,
    filledLeft: number,
    filledRight: number,
    dangerLeft: number,
    dangerRight: number,
    discs: number,
    target: number,
  ): number {
    if ((++this.nodes & (NODES_BETWEEN_CHECKS - 1)) === 0) this.#deadline.spend(NODES_BETWEEN_CHECKS);

    // Only moves that do not lose at once: the block if one is due, and none right under a danger.
    let movesLeft = landings(filledLeft);
    let movesRight = landings(filledRight);
    if (((movesLeft & dangerLeft) | (movesRight & dangerRight)) !== 0) {
      movesLeft &= dangerLeft;
      movesRight &= dangerRight;
      if (countCells(movesLeft, movesRight) > 1) return negated(scoreOfWin(discs + 1));
    }
    movesLeft &= ~(dangerLeft >> 1);
    movesRight &= ~(dangerRight >> 1);
    if ((movesLeft | movesRight) === 0) return negated(scoreOfWin(discs + 1));
    if (discs >= CELLS - 2) return 0;

    let best = negated(scoreOfWin(discs + 3));
    if (best >= target) return best;
    if (scoreOfWin(discs + 2) < target) return scoreOfWin(discs + 2);

    const theirLeft = ownLeft ^ filledLeft;
    const theirRight = ownRight ^ filledRight;
    if (countCells(movesLeft, movesRight) === 1) {
      // A forced move is not worth a place in the table.
      const left = filledLeft | movesLeft;
      const right = filledRight | movesRight;
      const threatsLeft = completions(ownLeft | movesLeft, ownRight | movesRight) & ~left;
      const threatsRight = completions(ownRight | movesRight, ownLeft | movesLeft) & ~right;
      return negated(
        this.#search(theirLeft, theirRight, left, right, threatsLeft, threatsRight, discs + 1, 1 - target),
      );
    }

    const most = followUpBound(ownLeft, ownRight, filledLeft, filledRight, dangerLeft, dangerRight, discs);
    if (most < target) return most;
    const { table } = this;
    const region = table.regionOf(ownLeft, ownRight);
    const found = table.find(region, ownLeft + filledLeft, ownRight + filledRight);
    if (scoreIn(found) >= target ? isLowerBound(found) : isUpperBound(found)) return scoreIn(found);

    // The table may already know that a move succeeds, or that it need not be tried.
    const nextRegion = table.regionOf(theirLeft, theirRight);
    for (let column = 0; column < COLUMNS; column++) {
      const left = movesLeft & LEFT_CELLS[column];
      const right = movesRight & RIGHT_CELLS[column];
      if ((left | right) === 0) continue;
      const next = table.find(nextRegion, theirLeft + filledLeft + left, theirRight + filledRight + right);
      const score = negated(scoreIn(next));
      if (score >= target && isUpperBound(next)) return score;
      if (score < target && isLowerBound(next)) {
        best = Math.max(best, score);
        movesLeft ^= left;
        movesRight ^= right;
      }
    }

    const nodesBefore = this.nodes;
    const order = this.#order;
    const count = order.rank(
      ownLeft,
      ownRight,
      filledLeft,
      filledRight,
      dangerLeft,
      dangerRight,
      discs,
      movesLeft,
      movesRight,
    );
    for (let place = 0; place < count && best < target; place++) {
      const column = order.columnAt(discs, place);
      const left = filledLeft | (movesLeft & LEFT_CELLS[column]);
      const right = filledRight | (movesRight & RIGHT_CELLS[column]);
      const threatsLeft = order.threatsLeft(discs, column);
      const threatsRight = order.threatsRight(discs, column);
      const reply = this.#search(theirLeft, theirRight, left, right, threatsLeft, threatsRight, discs + 1, 1 - target);
      best = Math.max(best, negated(reply));
    }
    table.store(region, ownLeft + filledLeft, ownRight + filledRight, best, best >= target, this.nodes - nodesBefore);
    return best;
  }
}

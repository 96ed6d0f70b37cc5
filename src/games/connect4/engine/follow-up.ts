import { COLUMNS } from '../rules.ts';
import {
  above,
  countCells,
  EVEN_ROWS,
  HALF,
  hasFour,
  landings,
  LEFT_CELLS,
  ODD_ROWS,
  RIGHT_CELLS,
} from './bitboard.ts';
import { CELLS, scoreOfWin } from '../score.ts';

const NO_BOUND = CELLS;

/**
 * An upper bound on the mover's score, found without search, for when neither side has a four to make at once.
 *
 * The opponent, or follower, can answer each disc by playing on top of it, and so claim every second empty cell of each
 * column. Where a cell that it claims is playable already ("loose"), the mover may take it, and the follower answers by
 * taking another loose cell. If the cells left to the mover hold no four, the mover cannot win. If the follower also
 * claims a cell that completes a four of its own, it wins, and nothing above that cell is ever played.
 */
export function followUpBound(
  ownLeft: number,
  ownRight: number,
  filledLeft: number,
  filledRight: number,
  dangerLeft: number,
  dangerRight: number,
  discs: number,
): number {
  let claimedLeft = EVEN_ROWS;
  let claimedRight = EVEN_ROWS;
  if ((discs & 1) === 1) {
    // The loose cells must pair off. With the first player following, that takes a column that ends on an odd row.
    const oddLeft = dangerLeft & ODD_ROWS & ~above(dangerLeft & EVEN_ROWS);
    const oddRight = dangerRight & ODD_ROWS & ~above(dangerRight & EVEN_ROWS);
    if ((oddLeft | oddRight) === 0) return NO_BOUND;
    let column = 0;
    while (((oddLeft & LEFT_CELLS[column]) | (oddRight & RIGHT_CELLS[column])) === 0) column++;
    claimedLeft ^= LEFT_CELLS[column];
    claimedRight ^= RIGHT_CELLS[column];
  }

  const unplayedLeft = above(dangerLeft & claimedLeft);
  const unplayedRight = above(dangerRight & claimedRight);
  const moverLeft = ownLeft | (HALF & ~(filledLeft | claimedLeft | unplayedLeft));
  const moverRight = ownRight | (HALF & ~(filledRight | claimedRight | unplayedRight));
  if (hasFour(moverLeft, moverRight)) return NO_BOUND;
  const looseLeft = landings(filledLeft) & claimedLeft;
  const looseRight = landings(filledRight) & claimedRight;
  if (looseCellsMakeFour(moverLeft, moverRight, looseLeft, looseRight)) return NO_BOUND;

  if (((dangerLeft & claimedLeft) | (dangerRight & claimedRight)) !== 0) {
    return 0 - scoreOfWin(CELLS - 1 - countCells(unplayedLeft, unplayedRight));
  }
  return hasFour(HALF & ~(moverLeft | looseLeft), HALF & ~(moverRight | looseRight)) ? -1 : 0;
}

/** Of two loose cells the mover gets only one. Of more, it is safe to suppose that it gets them all. */
function looseCellsMakeFour(moverLeft: number, moverRight: number, looseLeft: number, looseRight: number): boolean {
  if (!hasFour(moverLeft | looseLeft, moverRight | looseRight)) return false;
  if (countCells(looseLeft, looseRight) > 2) return true;
  for (let column = 0; column < COLUMNS; column++) {
    const left = looseLeft & LEFT_CELLS[column];
    const right = looseRight & RIGHT_CELLS[column];
    if ((left | right) !== 0 && hasFour(moverLeft | left, moverRight | right)) return true;
  }
  return false;
}

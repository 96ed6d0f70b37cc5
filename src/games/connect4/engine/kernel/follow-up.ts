import {
  above,
  bitOf,
  BOARD,
  BOTTOM_ROW,
  CELLS,
  columnsWithout,
  count,
  EVEN_ROWS,
  FIRST_COLUMN,
  firstOf,
  hasFour,
  landings,
  LANE,
  ODD_ROWS,
  scoreOfWin,
} from './board';

const NO_BOUND: i32 = CELLS;

/**
 * An upper bound on the mover's score, found without search, for when neither side has a four to make at once.
 *
 * The opponent, or follower, can answer each disc by playing on top of it, and so claim every second empty cell of each
 * column. Where a cell that it claims is playable already ("loose"), the mover may take it, and the follower answers by
 * taking another loose cell. If the cells left to the mover hold no four, the mover cannot win. If the follower also
 * claims one of its threats, it wins, and nothing above that cell is ever played.
 */
// @inline
export function followUpBound(own: u64, filled: u64, danger: u64, discs: i32): i32 {
  let claimed = EVEN_ROWS;
  if (discs & 1) {
    // The loose cells must pair off. With the first player following, that takes a column that ends on an odd row.
    const oddThreats = danger & ODD_ROWS & ~above(danger & EVEN_ROWS);
    if (oddThreats === 0) return NO_BOUND;
    claimed ^= FIRST_COLUMN << ((bitOf(oddThreats) / LANE) * LANE);
  }
  const unplayed = above(danger & claimed);
  const movers = own | (BOARD & ~(filled | claimed | unplayed));
  if (hasFour(movers)) return NO_BOUND;
  const loose = landings(filled) & claimed;
  if (looseCellsMakeFour(movers, loose)) return NO_BOUND;
  return followersWin(own ^ filled, claimed & ~(filled | loose), danger & claimed & ~unplayed, unplayed);
}

/** Of two loose cells the mover gets only one. Of more, it is safe to suppose that it gets them all. */
function looseCellsMakeFour(movers: u64, loose: u64): bool {
  if (!hasFour(movers | loose)) return false;
  return count(loose) > 2 || hasFour(movers | firstOf(loose)) || hasFour(movers | (loose ^ firstOf(loose)));
}

/** The mover's score if it puts off the end for as long as it can. `threats` are the claimed ones, one to a column. */
function followersWin(followers: u64, claimed: u64, threats: u64, unplayed: u64): i32 {
  // The mover keeps out of each threat and the cell under it, until nothing else is left.
  const playable = CELLS - count(unplayed) - 2 * count(threats);
  const sure = claimed & columnsWithout(threats);
  if (hasFour(followers | sure)) {
    // A four that needs no cell above some row is made before the cells over its last one are filled.
    if (hasFour(followers | (sure & (BOTTOM_ROW * 0b11)))) return -scoreOfWin(playable - 5);
    if (hasFour(followers | (sure & (BOTTOM_ROW * 0b1111)))) return -scoreOfWin(playable - 3);
    return -scoreOfWin(playable - 1);
  }
  return threats === 0 ? 0 : -scoreOfWin(playable + 1);
}

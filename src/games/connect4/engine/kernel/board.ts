// A set of cells is one word. Each column has a spare bit on top, so that no line runs on into the next column.
//
//     5  12  19  26  33  40  47
//     :   :   :   :   :   :   :
//     1   8  15  22  29  36  43
//     0   7  14  21  28  35  42

const COLUMNS: i32 = 7;
const ROWS: i32 = 6;
export const CELLS: i32 = COLUMNS * ROWS;
/** How many bits apart the columns are. */
export const LANE: i32 = ROWS + 1;
export const BITS: i32 = COLUMNS * LANE;

export const FIRST_COLUMN: u64 = 0b111111;
export const BOTTOM_ROW: u64 = 0x40810204081;
export const BOARD: u64 = BOTTOM_ROW * FIRST_COLUMN;
/** Rows 1, 3 and 5, counted from the bottom. */
export const ODD_ROWS: u64 = BOTTOM_ROW * 0b010101;
export const EVEN_ROWS: u64 = BOTTOM_ROW * 0b101010;

/** The score of winning with the next disc: see ../../score.ts. */
// @inline
export function scoreOfWin(discs: i32): i32 {
  return (CELLS + 1 - discs) >> 1;
}

// @inline
export function count(cells: u64): i32 {
  return <i32>popcnt(cells);
}

// @inline
export function isSeveral(cells: u64): bool {
  return (cells & (cells - 1)) !== 0;
}

// @inline
export function firstOf(cells: u64): u64 {
  return cells & (0 - cells);
}

/** The number of the first cell's bit. */
// @inline
export function bitOf(cells: u64): i32 {
  return <i32>ctz(cells);
}

// @inline
export function cellAt(bit: i32): u64 {
  return (<u64>1) << bit;
}

/** The cells where a disc would land. */
// @inline
export function landings(filled: u64): u64 {
  return (filled + BOTTOM_ROW) & BOARD;
}

/** The cells that lie above the lowest of `cells` in their column. */
// @inline
export function above(cells: u64): u64 {
  const capped = cells | (BOTTOM_ROW << ROWS);
  return ~(capped ^ (capped - BOTTOM_ROW)) & BOARD;
}

/** The whole of each column that holds none of `cells`. */
// @inline
export function columnsWithout(cells: u64): u64 {
  const tops = ~(cells + BOARD) & (BOTTOM_ROW << ROWS);
  return tops - (tops >> ROWS);
}

/** Swaps left and right, spare bits included. */
// @inline
export function mirror(cells: u64): u64 {
  const wing: u64 = 0x1fffff;
  const centre: u64 = 0x7f << 21;
  const swapped = ((cells & wing) << 28) | (cells >> 28);
  const first: u64 = 0x7f | ((<u64>0x7f) << 28);
  return (cells & centre) | (swapped & (first << 7)) | ((swapped & first) << 14) | ((swapped >> 14) & first);
}

// @inline
function completionsAlong(discs: u64, step: u64): u64 {
  const before = (discs << step) & (discs << (2 * step));
  const after = before >> (3 * step);
  return (before & ((discs << (3 * step)) | (discs >> step))) | (after & ((discs >> (3 * step)) | (discs << step)));
}

/** The empty cells where one more of these discs would make a four. */
// @inline
export function threatsOf(discs: u64, filled: u64): u64 {
  const upright = (discs << 1) & (discs << 2) & (discs << 3);
  const others = completionsAlong(discs, LANE) | completionsAlong(discs, LANE - 1) | completionsAlong(discs, LANE + 1);
  return (upright | others) & (BOARD ^ filled);
}

// @inline
function foursAlong(cells: u64, step: u64): u64 {
  const pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

// @inline
export function hasFour(cells: u64): bool {
  return (
    (foursAlong(cells, 1) | foursAlong(cells, LANE) | foursAlong(cells, LANE - 1) | foursAlong(cells, LANE + 1)) !== 0
  );
}

/** The moves that do not lose at once to the opponent's threats: the block if one is due, and none under a threat. */
// @inline
export function safeMoves(filled: u64, danger: u64): u64 {
  const moves = landings(filled);
  const blocks = moves & danger;
  return select<u64>(select<u64>(0, blocks, isSeveral(blocks)), moves, blocks !== 0) & ~(danger >> 1);
}

// The rules on a board of any shape. A row is two words, the mover's discs and the other side's, with a bit for each
// column. A spot is 32 × its row + its column. Both count from 1, so a step off the board lands on an empty spot.

/** Those of radius 9. */
export const MOST_CELLS: i32 = 271;
export const ROWS_BYTES: usize = 8 * 24;

/** The cells that can hold a disc, in both words of each row. */
const LIVE = memory.data(<i32>ROWS_BYTES, 16);
const SPOTS = memory.data(2 * MOST_CELLS, 2);
const CELLS = memory.data(2 * 32 * 24, 2);
/** The placements that the sweep up the rows has found. */
const FOUND_ABOVE = memory.data(<i32>ROWS_BYTES, 16);

// The spots around one, with four bits for each of three rows. Hex has no falling diagonal.
const SQUARE_NEIGHBOURS: u32 = 0b0111_0101_0111;
const HEX_NEIGHBOURS: u32 = 0b0011_0101_0110;

/** Where the last row of the board begins. */
let lastRow: usize = 0;
let isSquare = false;

export function clearRows(rows: i32, square: bool): void {
  lastRow = 8 * rows;
  isSquare = square;
  memory.fill(LIVE, 0, ROWS_BYTES);
}

// @inline
function toggle(words: usize, spot: i32): void {
  const word = words + 8 * (spot >> 5);
  store<u32>(word, load<u32>(word) ^ (1 << spot));
}

// @inline
function has(words: usize, spot: i32): bool {
  return ((load<u32>(words + 8 * (spot >> 5)) >> spot) & 1) !== 0;
}

export function addToRows(rows: usize, cell: i32, row: i32, column: i32, disc: i32): void {
  const spot = 32 * (row + 1) + column + 1;
  store<u16>(SPOTS + 2 * cell, spot);
  store<u16>(CELLS + 2 * spot, cell);
  toggle(LIVE, spot);
  toggle(LIVE + 4, spot);
  if (disc !== 0) toggle(disc > 0 ? rows : rows + 4, spot);
}

// @inline
function swapped(pairs: v128): v128 {
  return v128.shuffle<u32>(pairs, pairs, 1, 0, 3, 2);
}

// @inline
export function swapSides(from: usize, to: usize): void {
  for (let row: usize = 0; row <= lastRow + 8; row += 16) v128.store(to + row, swapped(v128.load(from + row)));
}

/** Places a disc of the side that has just moved. Lists the cells that it flips, and gives their number. */
// @inline
export function placeInRows(rows: usize, cell: i32, flipped: usize): i32 {
  const spot = <i32>load<u16>(2 * cell, SPOTS);
  const above = rows + 8 * ((spot >> 5) - 1);
  const shift = (spot & 31) - 1;
  const around =
    ((load<u32>(above) >> shift) & 7) |
    (((load<u32>(above, 8) >> shift) & 7) << 4) |
    (((load<u32>(above, 16) >> shift) & 7) << 8);
  let flips = 0;
  for (let left = around & (isSquare ? SQUARE_NEIGHBOURS : HEX_NEIGHBOURS); left !== 0; left &= left - 1) {
    const neighbour = <i32>ctz(left);
    const step = 32 * (neighbour >> 2) + (neighbour & 3) - 33;
    let end = spot + 2 * step;
    while (has(rows, end)) end += step;
    if (!has(rows + 4, end)) continue;
    for (end -= step; end !== spot; end -= step) {
      toggle(rows, end);
      toggle(rows + 4, end);
      store<u16>(flipped + 2 * flips++, load<u16>(2 * end, CELLS));
    }
  }
  toggle(rows + 4, spot);
  return flips;
}

// @inline
function grown(run: v128, through: v128, step: i32): v128 {
  return v128.or(run, v128.and(through, i32x4.shr_u(run, step)));
}

/** The cells just beyond a run of `other` that starts beside `own`, within rows of up to 19 cells. */
// @inline
function reachInRows(own: v128, other: v128): v128 {
  const twos = v128.and(other, i32x4.shr_u(other, 1));
  const fours = v128.and(twos, i32x4.shr_u(twos, 2));
  const eights = v128.and(fours, i32x4.shr_u(fours, 4));
  const short = grown(grown(v128.and(other, i32x4.shr_u(own, 1)), other, 1), twos, 2);
  const run = grown(grown(grown(short, fours, 4), eights, 8), other, 1);
  return v128.or(i32x4.shr_u(run, 1), i32x4.add(other, v128.and(other, i32x4.shl(own, 1))));
}

/** Carries the runs that have begun down the rows in two lanes, one for each side, and up them in the other two. */
// @inline
function sweep(rows: usize, found: usize): void {
  const falling = -i32(isSquare);
  const mayGoLeft = i32x4(-1, -1, falling, falling);
  const mayGoRight = i32x4(falling, falling, -1, -1);
  let behind = i32x4.splat(0);
  let straight = behind;
  let leftward = behind;
  let rightward = behind;
  for (let down: usize = 8, up = lastRow; up > 0; down += 8, up -= 8) {
    const reached = v128.or(straight, v128.or(i32x4.shr_u(leftward, 1), i32x4.shl(rightward, 1)));
    v128.store64_lane(found + down, reached, 0);
    v128.store64_lane(FOUND_ABOVE + up, reached, 1);
    const own = v128.load64_lane(rows + up, v128.load64_zero(rows + down), 1);
    const other = swapped(own);
    straight = v128.and(other, v128.or(straight, behind));
    leftward = v128.and(v128.and(other, mayGoLeft), i32x4.shr_u(v128.or(leftward, behind), 1));
    rightward = v128.and(v128.and(other, mayGoRight), i32x4.shl(v128.or(rightward, behind), 1));
    behind = own;
  }
}

/** Writes both sides' placements as rows. Gives the mover's number of them, and the other side's in the high word. */
export function findInRows(rows: usize, found: usize): u64 {
  sweep(rows, found);
  let counts = i32x4.splat(0);
  for (let row: usize = 0; row <= lastRow; row += 16) {
    const own = v128.load(rows + row);
    const other = swapped(own);
    const reached = v128.or(reachInRows(own, other), v128.or(v128.load(found + row), v128.load(row, FOUND_ABOVE)));
    const placements = v128.andnot(v128.and(reached, v128.load(row, LIVE)), v128.or(own, other));
    v128.store(found + row, placements);
    counts = i8x16.add(counts, i8x16.popcnt(placements));
  }
  counts = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts));
  return i64x2.extract_lane(counts, 0) + i64x2.extract_lane(counts, 1);
}

export function listInRows(found: usize, moves: usize): usize {
  for (let row: usize = 8; row <= lastRow; row += 8) {
    for (let left = load<u32>(found + row); left !== 0; left &= left - 1, moves += 4) {
      store<i32>(moves, load<u16>(8 * row + 2 * ctz(left), CELLS));
    }
  }
  return moves;
}

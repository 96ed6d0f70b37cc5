// The rules of Othello on bitboards. A position is two words: the mover's discs (`own`) and the `other` side's.
// A cell is 8 × its row + its column, and that is also its bit.

export const CORNERS: u64 = 0x8100000000000081;
export const INNER_COLUMNS: u64 = 0x7e7e7e7e7e7e7e7e;
export const FIRST_COLUMN: u64 = 0x0101010101010101;
/** Multiplying by this gathers the first column into the top byte. */
const GATHER_COLUMN: u64 = 0x0102040810204080;

/** The cells from one cell to the edge: down the board in the first lane, and up it, upside down, in the second. */
@unmanaged
class Rays {
  leftward!: v128;
  straight!: v128;
  rightward!: v128;
  /** The two whole diagonals through the cell. */
  rising!: u64;
  falling!: u64;
}

const RAYS = memory.data(64 * offsetof<Rays>(), 64);

// For each place in a line and each byte of discs: the ends of the runs of those discs that start beside the place,
// the cells between the place and the nearest of those discs on each side, and how many such cells there are.
const RUN_ENDS = memory.data(8 * 256);
const BETWEEN = memory.data(8 * 256);
const COUNT_BETWEEN = memory.data(8 * 256);

// @inline
export function bitOf(cell: i32): u64 {
  return (<u64>1) << cell;
}

// @inline
export function count(cells: u64): i32 {
  return <i32>popcnt(cells);
}

// @inline
export function firstCell(cells: u64): i32 {
  return <i32>ctz(cells);
}

// @inline
function raysOf(cell: i32): Rays {
  return changetype<Rays>(RAYS + cell * offsetof<Rays>());
}

// @inline
function lookUp(table: usize, place: i32, line: u64): u64 {
  return <u64>load<u8>(table + <usize>place * 256 + <usize>line);
}

/** Discs in one lane, and the same upside down in the other, so that a run up the board can be followed down it. */
// @inline
export function withMirror(discs: u64): v128 {
  const both = i64x2.splat(discs);
  return i8x16.shuffle(both, both, 0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0);
}

// @inline
function flipsAlong(ray: v128, own: v128, other: v128): v128 {
  const stops = v128.andnot(ray, other);
  const end = v128.and(v128.and(stops, own), i64x2.neg(stops));
  // Subtracting 1 gives the bits below the end. Where there is no end it gives all bits, and the top one undoes that.
  const below = i64x2.add(end, i64x2.splat(-1));
  return v128.and(ray, i64x2.add(below, i64x2.shr_u(below, 63)));
}

/** The discs that a placement on an empty cell would flip. Both sides' discs come `withMirror`. */
// @inline
export function flipsOf(own: v128, other: v128, cell: i32): u64 {
  const rays = raysOf(cell);
  const diagonal = v128.or(flipsAlong(rays.leftward, own, other), flipsAlong(rays.rightward, own, other));
  const flips = v128.or(diagonal, flipsAlong(rays.straight, own, other));
  const upward = i8x16.shuffle(flips, flips, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  const row = cell & 56;
  const ends = lookUp(RUN_ENDS, cell & 7, (i64x2.extract_lane(other, 0) >> row) & 0xff);
  const inRow = lookUp(BETWEEN, cell & 7, ends & (i64x2.extract_lane(own, 0) >> row));
  return i64x2.extract_lane(v128.or(flips, upward), 0) | (inRow << row);
}

// @inline
function lastFlipsIn(place: i32, line: u64): i32 {
  return <i32>lookUp(COUNT_BETWEEN, place, line);
}

/** The discs on a diagonal, as a byte with a bit for each column. */
// @inline
function columnsOf(discs: u64): u64 {
  return (discs * FIRST_COLUMN) >> 56;
}

/** How many discs would flip if `own` filled the board's last empty cell. */
// @inline
export function countLastFlips(own: u64, cell: i32): i32 {
  const column = cell & 7;
  const rays = raysOf(cell);
  return (
    lastFlipsIn(column, (own >> (cell & 56)) & 0xff) +
    lastFlipsIn(cell >> 3, (((own >> column) & FIRST_COLUMN) * GATHER_COLUMN) >> 56) +
    lastFlipsIn(column, columnsOf(own & rays.rising)) +
    lastFlipsIn(column, columnsOf(own & rays.falling))
  );
}

/** The cells just past a run of `other` that starts beside `own`, both ways along a line. Runs grow by 1, 1, 2 and 2. */
// @inline
function pastRuns(own: v128, other: v128, step: i32): v128 {
  const pairsUp = v128.and(other, i64x2.shl(other, step));
  const pairsDown = i64x2.shr_u(pairsUp, step);
  let up = v128.and(other, i64x2.shl(own, step));
  let down = v128.and(other, i64x2.shr_u(own, step));
  up = v128.or(up, v128.and(other, i64x2.shl(up, step)));
  down = v128.or(down, v128.and(other, i64x2.shr_u(down, step)));
  up = v128.or(up, v128.and(pairsUp, i64x2.shl(up, 2 * step)));
  down = v128.or(down, v128.and(pairsDown, i64x2.shr_u(down, 2 * step)));
  up = v128.or(up, v128.and(pairsUp, i64x2.shl(up, 2 * step)));
  down = v128.or(down, v128.and(pairsDown, i64x2.shr_u(down, 2 * step)));
  return v128.or(i64x2.shl(up, step), i64x2.shr_u(down, step));
}

/** The mover's placements in two positions at once, one in each lane. */
// @inline
export function placementsOfTwo(own: v128, other: v128): v128 {
  const inner = v128.and(other, i64x2.splat(INNER_COLUMNS));
  const straight = v128.or(pastRuns(own, inner, 1), pastRuns(own, other, 8));
  const diagonal = v128.or(pastRuns(own, inner, 7), pastRuns(own, inner, 9));
  return v128.andnot(v128.or(straight, diagonal), v128.or(own, other));
}

export function placementsOf(own: u64, other: u64): u64 {
  return i64x2.extract_lane(placementsOfTwo(i64x2.splat(own), i64x2.splat(other)), 0);
}

/** The cells beside any of `cells`, and some of those themselves. */
// @inline
export function around(cells: u64): u64 {
  const sideways = ((cells << 1) & ~FIRST_COLUMN) | ((cells & ~FIRST_COLUMN) >> 1);
  const wide = cells | sideways;
  return sideways | (wide << 8) | (wide >> 8);
}

/** The mover's score when neither side can place. The empty cells go to the winner. */
export function finalScore(own: u64, other: u64): i32 {
  const lead = count(own) - count(other);
  if (lead === 0) return 0;
  return lead > 0 ? 64 - 2 * count(other) : 2 * count(own) - 64;
}

function traceRay(cell: i32, down: i32, across: i32): u64 {
  const row = (cell >> 3) + down;
  const column = (cell & 7) + across;
  if (row < 0 || row > 7 || column < 0 || column > 7) return 0;
  return bitOf(8 * row + column) | traceRay(8 * row + column, down, across);
}

function raysToward(cell: i32, across: i32): v128 {
  return i64x2(traceRay(cell, 1, across), bswap<u64>(traceRay(cell, -1, across)));
}

for (let cell = 0; cell < 64; cell++) {
  const rays = raysOf(cell);
  rays.leftward = raysToward(cell, -1);
  rays.straight = raysToward(cell, 0);
  rays.rightward = raysToward(cell, 1);
  rays.rising = traceRay(cell, 1, -1) | traceRay(cell, -1, 1);
  rays.falling = traceRay(cell, 1, 1) | traceRay(cell, -1, -1);
}

/** The first place beside `place`, going by `step`, whose bit in `line` is set. It may be just off the line. */
function nextSet(line: i32, place: i32, step: i32): i32 {
  const next = place + step;
  return next < 0 || next > 7 || (line >> next) & 1 ? next : nextSet(line, next, step);
}

for (let entry = 0; entry < 8 * 256; entry++) {
  const place = entry >> 8;
  let ends = 0;
  let between = 0;
  for (let step = -1; step <= 1; step += 2) {
    const end = nextSet(~entry, place, step);
    if (end >= 0 && end < 8) ends |= 1 << end;
    const disc = nextSet(entry, place, step);
    if (disc >= 0 && disc < 8) between |= (1 << max(place, disc)) - (2 << min(place, disc));
  }
  store<u8>(RUN_ENDS + entry, ends);
  store<u8>(BETWEEN + entry, between);
  store<u8>(COUNT_BETWEEN + entry, popcnt(between));
}

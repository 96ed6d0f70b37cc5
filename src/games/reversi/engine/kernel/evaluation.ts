// The pattern evaluation of ../evaluation.ts, with the same weights and the same results. The host describes the
// patterns once. Each then has a 16-bit lane, in which the rows of the board add up to the slot of its weight.
import { countNode } from '../../../search/kernel/host';
import { count, finalScore, placementsOfTwo } from './bitboard';

/** Estimates are in eighths of a disc. */
export const DISC: i32 = 8;

/** A sum of weights can pass what the board holds. It stops a disc short, so that a real wipe-out is worth more. */
const WIDEST_ESTIMATE: i32 = 63 * DISC;

const COUNT_VALUES: i32 = 32;

/** Six vectors of eight lanes, of which the last two are spare. */
@unmanaged
class Lanes {
  a!: v128;
  b!: v128;
  c!: v128;
  d!: v128;
  e!: v128;
  f!: v128;
}

const LANES_BYTES = offsetof<Lanes>();
const ROW_BYTES: usize = 256 * LANES_BYTES;
/** The first four lanes are the edges, whose slots nearly fill 16 bits. The other lanes count from where those end. */
const EDGE_LANES: i32 = 4;
const SLOTS_TO_END_OF_EDGES: usize = 4 * COUNT_VALUES + 59049;

/** For each row and each byte of discs in it, what they add to every lane as the mover's. The other's add double. */
const digits = heap.alloc(8 * ROW_BYTES);
const FIRST_SLOTS = memory.data(<i32>LANES_BYTES, 16);
/** For each number of empty cells, the address of its stage's weights. */
const STAGES = memory.data(65 * 4, 4);

export function allocateWeights(bytes: i32): usize {
  return heap.alloc(bytes);
}

export function setStage(empties: i32, weights: usize): void {
  store<usize>(STAGES + empties * 4, weights);
}

export function setFirstSlot(lane: i32, slot: i32): void {
  store<u16>(FIRST_SLOTS + lane * 2, lane < EDGE_LANES ? slot : slot - <i32>SLOTS_TO_END_OF_EDGES);
}

export function addCellToPattern(lane: i32, cell: i32, power: i32): void {
  for (let discs = 0; discs < 256; discs++) {
    const address = digits + <usize>(256 * (cell >> 3) + discs) * LANES_BYTES + lane * 2;
    if ((discs >> (cell & 7)) & 1) store<u16>(address, load<u16>(address) + power);
  }
}

// @inline
function withRow(slots: v128, own: v128, other: v128): v128 {
  return i16x8.add(i16x8.add(slots, own), i16x8.add(other, other));
}

// @inline
function sumOfTwo(weights: usize, slots: u32): i32 {
  return <i32>load<i8>(weights + (slots & 0xffff)) + <i32>load<i8>(weights + (slots >> 16));
}

// @inline
function sumOfFour(weights: usize, slots: u64): i32 {
  return sumOfTwo(weights, <u32>slots) + sumOfTwo(weights, <u32>(slots >> 32));
}

// @inline
function sumOfEight(weights: usize, slots: v128): i32 {
  return sumOfFour(weights, i64x2.extract_lane(slots, 0)) + sumOfFour(weights, i64x2.extract_lane(slots, 1));
}

// @inline
function sumOfPatterns(weights: usize, own: u64, other: u64): i32 {
  const first = changetype<Lanes>(FIRST_SLOTS);
  let a = first.a;
  let b = first.b;
  let c = first.c;
  let d = first.d;
  let e = first.e;
  let f = first.f;
  for (let row = digits, end = row + 8 * ROW_BYTES; row < end; row += ROW_BYTES, own >>= 8, other >>= 8) {
    const ownRow = changetype<Lanes>(row + <usize>(own & 0xff) * LANES_BYTES);
    const otherRow = changetype<Lanes>(row + <usize>(other & 0xff) * LANES_BYTES);
    a = withRow(a, ownRow.a, otherRow.a);
    b = withRow(b, ownRow.b, otherRow.b);
    c = withRow(c, ownRow.c, otherRow.c);
    d = withRow(d, ownRow.d, otherRow.d);
    e = withRow(e, ownRow.e, otherRow.e);
    f = withRow(f, ownRow.f, otherRow.f);
  }
  const rest = weights + SLOTS_TO_END_OF_EDGES;
  return (
    sumOfFour(weights, i64x2.extract_lane(a, 0)) +
    sumOfFour(rest, i64x2.extract_lane(a, 1)) +
    sumOfEight(rest, b) +
    sumOfEight(rest, c) +
    sumOfEight(rest, d) +
    sumOfEight(rest, e) +
    sumOfFour(rest, i64x2.extract_lane(f, 0)) +
    sumOfTwo(rest, i32x4.extract_lane(f, 2))
  );
}

// @inline
function weightOfCount(weights: usize, feature: i32, value: i32): i32 {
  return load<i8>(weights + feature * COUNT_VALUES + max(0, min(value, COUNT_VALUES - 1)));
}

/** The mover's final score: exact when the game is over, else an estimate. */
export function evaluate(own: u64, other: u64): i32 {
  countNode();
  const placements = placementsOfTwo(i64x2(own, other), i64x2(other, own));
  if (!v128.any_true(placements)) return DISC * finalScore(own, other);
  const empties = count(~(own | other));
  const weights = load<usize>(empties * 4, STAGES);
  const sum =
    sumOfPatterns(weights, own, other) +
    weightOfCount(weights, 0, count(i64x2.extract_lane(placements, 0))) +
    weightOfCount(weights, 1, count(i64x2.extract_lane(placements, 1))) +
    weightOfCount(weights, 2, count(own) - count(other) + COUNT_VALUES / 2) +
    weightOfCount(weights, 3, empties & (COUNT_VALUES - 1));
  return max(-WIDEST_ESTIMATE, min(sum, WIDEST_ESTIMATE));
}

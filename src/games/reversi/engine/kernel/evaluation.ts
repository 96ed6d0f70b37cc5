// The network that estimates a position's final score. docs/engines.md describes it.
// Each feature has a 16-bit lane, whose value picks a vector of weights. A pattern's value is a number in base 3, with
// the digit 1 for the mover's discs and -1 for the other side's. So a change of turn only changes its sign.
import { countNode } from '../../../search/kernel/host';
import { firstCell } from './bitboard';
import { isOthello, isOver, LANES_BYTES, PASS, Position, root, scoreAsItStands, UNKNOWN } from './position';

/** What a disc is worth in an estimate. */
export const DISC: i32 = 32;
/** Added to the value of a finished game, so that a sure win beats any estimate. */
const WON: i32 = 20_000;

const HEAD_BYTES: usize = 64;
/** Takes a product of a hidden unit and a head's weight to the scale of `DISC`. */
const HEAD_SHIFT: i32 = 9;

// The host fills these in: see ../kernel.ts.
/** For each cell, what the mover's disc there adds to each lane. A pass adds nothing. */
export const POWERS = memory.data((PASS + 1) * <i32>LANES_BYTES, 64);
/** For each lane, the address of the weights for the value 0. */
export const ORIGINS = memory.data(2 * <i32>LANES_BYTES, 64);
/** For each number of empty cells, the weights of the 16 hidden units, and of their positive parts. */
export const HEADS = memory.data((PASS + 1) * <i32>HEAD_BYTES, 64);
/** 16 bytes for each value of each feature. */
export const WEIGHTS = (heap.alloc(5 << 20) + 63) & ~63;

/** For each lane, the address of the weights that the last estimate picked. */
export const PICKED = memory.data(2 * <i32>LANES_BYTES, 64);

let lanesEnd: usize = 0;
/** An estimate stops a disc short of what the board holds, so that a real wipe-out is worth more. */
let widest: i32 = 0;

export function setScope(lanes: i32, cells: i32): void {
  lanesEnd = 2 * lanes;
  widest = (cells - 1) * DISC;
}

export function addToLanes(cell: i32, disc: i32): void {
  for (let offset: usize = 0; offset < lanesEnd; offset += 16) {
    const powers = i16x8.mul(v128.load(POWERS + <usize>cell * LANES_BYTES + offset), i16x8.splat(<i16>disc));
    v128.store(root.lanes + offset, i16x8.add(v128.load(root.lanes + offset), powers));
  }
}

// @inline
function storeTurned(to: usize, from: usize, placed: usize, offset: usize, flips: v128): void {
  const gained = i16x8.add(v128.load(placed + offset), i16x8.add(flips, flips));
  v128.store(to + offset, i16x8.neg(i16x8.add(v128.load(from + offset), gained)));
}

/** Works the lanes out from the parent's, in blocks of six vectors, which fit in the processor's registers. */
function fillLanes(position: Position): void {
  const parent = position.parent;
  if (!parent.hasLanes) fillLanes(parent);
  position.hasLanes = true;
  for (let block: usize = 0; block < lanesEnd; block += 96) {
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    for (let left = position.flips; left !== 0; left = isOthello ? left & (left - 1) : left - 1) {
      const cell = isOthello ? firstCell(left) : <i32>load<u16>(position.flipped + 2 * <usize>(left - 1));
      const powers = block + <usize>cell * LANES_BYTES;
      a = i16x8.add(a, v128.load(powers, POWERS));
      b = i16x8.add(b, v128.load(powers, POWERS + 16));
      c = i16x8.add(c, v128.load(powers, POWERS + 32));
      d = i16x8.add(d, v128.load(powers, POWERS + 48));
      e = i16x8.add(e, v128.load(powers, POWERS + 64));
      f = i16x8.add(f, v128.load(powers, POWERS + 80));
    }
    const to = position.lanes + block;
    const from = parent.lanes + block;
    const placed = POWERS + block + <usize>position.move * LANES_BYTES;
    storeTurned(to, from, placed, 0, a);
    storeTurned(to, from, placed, 16, b);
    storeTurned(to, from, placed, 32, c);
    storeTurned(to, from, placed, 48, d);
    storeTurned(to, from, placed, 64, e);
    storeTurned(to, from, placed, 80, f);
  }
}

/** The first three lanes are counts that no cell adds to. */
// @inline
function pickWeights(position: Position): void {
  let counts = i32x4(position.mobility | (position.otherMobility << 16), position.empties, 0, 0);
  for (let offset: usize = 0; offset < lanesEnd; offset += 16, counts = i32x4.splat(0)) {
    const values = v128.or(v128.load(position.lanes + offset), counts);
    const low = i32x4.shl(i32x4.extend_low_i16x8_s(values), 4);
    const high = i32x4.shl(i32x4.extend_high_i16x8_s(values), 4);
    v128.store(2 * offset, i32x4.add(low, v128.load(2 * offset, ORIGINS)), PICKED);
    v128.store(2 * offset, i32x4.add(high, v128.load(2 * offset, ORIGINS + 16)), PICKED + 16);
  }
}

// @inline
function sumOfFour(a: usize, b: usize, c: usize, d: usize): v128 {
  return i16x8.add(i16x8.add(v128.load8x8_s(a), v128.load8x8_s(b)), i16x8.add(v128.load8x8_s(c), v128.load8x8_s(d)));
}

// @inline
function sumOfLaterFour(a: usize, b: usize, c: usize, d: usize): v128 {
  const first = i16x8.add(v128.load8x8_s(a, 8), v128.load8x8_s(b, 8));
  return i16x8.add(first, i16x8.add(v128.load8x8_s(c, 8), v128.load8x8_s(d, 8)));
}

// @inline
function outputOf(hidden: v128, head: usize): v128 {
  const positive = i16x8.max_s(hidden, i16x8.splat(0));
  return i32x4.add(i32x4.dot_i16x8_s(hidden, v128.load(head)), i32x4.dot_i16x8_s(positive, v128.load(head, 32)));
}

/** What the network makes of a surveyed position. */
export function runNetwork(position: Position): i32 {
  if (!position.hasLanes) fillLanes(position);
  pickWeights(position);
  let first = i16x8.splat(0);
  let later = first;
  for (let lane: usize = 0, end = lanesEnd << 1; lane < end; lane += 16) {
    const a = load<usize>(lane, PICKED);
    const b = load<usize>(lane, PICKED + 4);
    const c = load<usize>(lane, PICKED + 8);
    const d = load<usize>(lane, PICKED + 12);
    first = i16x8.add(first, sumOfFour(a, b, c, d));
    later = i16x8.add(later, sumOfLaterFour(a, b, c, d));
  }
  const head = HEADS + <usize>position.empties * HEAD_BYTES;
  const fours = i32x4.add(outputOf(first, head), outputOf(later, head + 16));
  const twos = i32x4.add(fours, v128.shuffle<u32>(fours, fours, 2, 3, 0, 1));
  return max(-widest, min((i32x4.extract_lane(twos, 0) + i32x4.extract_lane(twos, 1)) >> HEAD_SHIFT, widest));
}

/** The mover's final score: exact if the game is over or the mover can win by ending it, else an estimate. */
export function evaluate(position: Position): i32 {
  if (position.evaluation !== UNKNOWN) return position.evaluation;
  countNode();
  const isSettled = isOver(position) || (position.passesLeft === 1 && position.lead > 0);
  if (!isSettled) return (position.evaluation = runNetwork(position));
  const score = scoreAsItStands(position);
  return (position.evaluation = score * DISC + WON * (i32(score > 0) - i32(score < 0)));
}

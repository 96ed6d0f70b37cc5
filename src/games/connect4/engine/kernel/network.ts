// A neural network with one hidden layer, which foresees how a search will go. It only orders moves, so it can make a
// proof slow, but never wrong. build/generators/connect4-network.ts trains it, in floating point.
import { BITS, bitOf, BOARD, count, LANE, threatsOf } from './board';

/** It takes as long as several nodes, so it is asked only where a wrong first move wastes many more. */
export const GUIDED_DISCS: i32 = 22;

// The inputs are all 0 or 1: three sets of cells for each player, then the number of discs, then the target.
const DISCS_INPUT: i32 = 6 * BITS;
const TARGET_INPUT: i32 = DISCS_INPUT + GUIDED_DISCS + 1;
const TARGET_REACH: i32 = 20;
export const INPUTS: i32 = TARGET_INPUT + 2 * TARGET_REACH + 1;
export const HIDDEN: i32 = 64;
/** The weight that stands for 1. */
export const UNIT: i32 = 64;

const ROW_BYTES: i32 = 2 * HIDDEN;
/** A row for each input. Then, for each side to move, a row for the odds of reaching the target and one for the work. */
export const WEIGHTS = memory.data((INPUTS + 4) * ROW_BYTES, 16);
/** The numbers of the inputs that are 1. */
export const ACTIVE = memory.data(4 * INPUTS, 4);

// How much each output counts, on the scale of `worthOfMove`.
const ODDS_WORTH: f32 = 33;
const WORK_WORTH: f32 = 67;

// @inline
function pairLinesAlong(discs: u64, empty: u64, step: u64): u64 {
  const open = (discs | empty) & ((discs | empty) >> step);
  const second = discs >> step;
  const third = second >> step;
  const fourth = third >> step;
  const starts =
    open & (open >> (2 * step)) & ((discs & second) | (third & fourth) | ((discs | second) & (third | fourth)));
  const halves = starts | (starts << step);
  return halves | (halves << (2 * step));
}

/** The empty cells of each line that holds two or more of these discs, and none of the other player's. */
function prospectsOf(discs: u64, empty: u64): u64 {
  const straight = pairLinesAlong(discs, empty, 1) | pairLinesAlong(discs, empty, LANE);
  return (straight | pairLinesAlong(discs, empty, LANE - 1) | pairLinesAlong(discs, empty, LANE + 1)) & empty;
}

// @inline
function listCells(cells: u64, firstInput: i32, size: i32): i32 {
  for (; cells !== 0; cells &= cells - 1) store<i32>(ACTIVE + 4 * size++, firstInput + bitOf(cells));
  return size;
}

/** Fills `ACTIVE`, and gives its length. Inputs go by who moved first, not who is to move: odd rows favour the first. */
export function listInputs(own: u64, filled: u64, target: i32): i32 {
  const discs = count(filled);
  store<i32>(ACTIVE, DISCS_INPUT + discs);
  store<i32>(
    ACTIVE,
    TARGET_INPUT + TARGET_REACH + min(max(discs & 1 ? 1 - target : target, -TARGET_REACH), TARGET_REACH),
    4,
  );
  let size = 2;
  for (let player = 0; player < 2; player++) {
    const cells = player === (discs & 1) ? own : own ^ filled;
    size = listCells(cells, 3 * player * BITS, size);
    size = listCells(threatsOf(cells, filled), (3 * player + 1) * BITS, size);
    size = listCells(prospectsOf(cells, BOARD ^ filled), (3 * player + 2) * BITS, size);
  }
  return size;
}

/** What eight hidden units add to the output whose weights are at `row`. */
// @inline
function weigh(hidden: v128, row: usize): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(hidden, i16x8.splat(0)), v128.load(row));
}

// @inline
function weighAll(a: v128, b: v128, c: v128, d: v128, row: usize): v128 {
  return i32x4.add(i32x4.add(weigh(a, row), weigh(b, row + 16)), i32x4.add(weigh(c, row + 32), weigh(d, row + 48)));
}

// @inline
function outputOf(sums: v128): f32 {
  const low = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  return <f32>(low + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3)) / <f32>(UNIT * UNIT);
}

/** Near enough to log(1 + exp(x)). */
// @inline
function softplus(x: f32): f32 {
  return x > 2 ? x : (max(x + 2, 0) * (x + 2)) / 8;
}

/** How hard it looks to prove that the mover cannot reach `target`: it may be untrue, and if true it may take long. */
export function hardnessOf(own: u64, filled: u64, target: i32): i32 {
  const size = listInputs(own, filled, target);
  const outputs = WEIGHTS + (INPUTS + 2 * (count(filled) & 1)) * ROW_BYTES;
  let odds = i32x4.splat(0);
  let work = odds;
  // Four vectors of hidden units at a time, which stay in registers.
  for (let offset = 0; offset < ROW_BYTES; offset += 64) {
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let index = 0; index < size; index++) {
      const row = WEIGHTS + load<i32>(ACTIVE + 4 * index) * ROW_BYTES + offset;
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
    }
    odds = i32x4.add(odds, weighAll(a, b, c, d, outputs + offset));
    work = i32x4.add(work, weighAll(a, b, c, d, outputs + ROW_BYTES + offset));
  }
  return <i32>(ODDS_WORTH * softplus(outputOf(odds)) + WORK_WORTH * outputOf(work));
}

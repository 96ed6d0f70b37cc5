// Estimates to a depth, by principal variation search with ProbCut. A pass takes no depth.
import { countNode } from '../../../search/kernel/host';
import { bitOf, count, finalScore, firstCell, flipsOf, NO_MOVE, placementsOf, withMirror } from './bitboard';
import { bringCheapest, Child, listChildren } from './children';
import { DISC, evaluate } from './evaluation';
import { INFINITE, Table } from './table';

const SHALLOWEST_CUT: i32 = 3;
/** Beyond the margin by so much for each ply of depth, the evaluation alone is trusted to cut. */
const SWING_PER_PLY: i32 = DISC;

// Deeper down, more work on the order of moves pays: by their last costs, by an estimate, by a search of 1 or 2 plies.
const SHALLOWEST_ESTIMATED: i32 = 3;
const SHALLOWEST_SEARCHED: i32 = 7;
const SHALLOWEST_SEARCHED_TWICE: i32 = 10;

/** 8 MB. */
export const estimates = new Table(23);

/** For each side and cell, what placing there cost when it was last estimated. It orders the moves near the leaves. */
const COSTS_BYTES: i32 = 2 * 64 * 4;
const COSTS = memory.data(COSTS_BYTES, 4);

export function forgetCosts(): void {
  memory.fill(COSTS, 0, COSTS_BYTES);
}

// @inline
function costsOfMover(own: u64, other: u64): usize {
  return COSTS + (count(own | other) & 1) * 64 * 4;
}

// @inline
function cheapestOf(cells: u64, costs: usize): i32 {
  let least = i32.MAX_VALUE;
  for (let left = cells; left !== 0; left &= left - 1) {
    least = min(least, (load<i32>(costs + firstCell(left) * 4) << 6) | firstCell(left));
  }
  return least & 63;
}

function bestOfLeaves(own: u64, other: u64, placements: u64, beta: i32): i32 {
  const costs = costsOfMover(own, other);
  const owns = withMirror(own);
  const others = withMirror(other);
  let best = -INFINITE;
  for (let left = placements; left !== 0 && best < beta;) {
    const cell = cheapestOf(left, costs);
    const flips = flipsOf(owns, others, cell);
    left ^= bitOf(cell);
    best = max(best, -evaluate(other ^ flips, own | flips | bitOf(cell)));
  }
  return best;
}

function setCosts(own: u64, other: u64, depth: i32, first: Child, end: Child): void {
  const costs = costsOfMover(own, other);
  const isEstimated = depth >= SHALLOWEST_ESTIMATED;
  const lookAhead = i32(depth >= SHALLOWEST_SEARCHED) + i32(depth >= SHALLOWEST_SEARCHED_TWICE);
  const before = isEstimated ? evaluate(own, other) : 0;
  for (let child = first; child.isBefore(end); child = child.next) {
    if (isEstimated) store<i32>(costs + child.cell * 4, before + evaluate(child.own, child.other));
    child.cost = load<i32>(costs + child.cell * 4);
    if (lookAhead > 0) child.cost += 2 * estimate(child.own, child.other, lookAhead, -INFINITE, INFINITE, end);
  }
}

/** How far a search half as deep is seldom off: from 2 discs on an empty board to 5½ on a full one. */
// @inline
function cutMargin(own: u64, other: u64): i32 {
  return 2 * DISC + ((7 * count(own | other)) >> 4);
}

/** ProbCut: 1 if a shallower search, ending on the same side's move, clears `beta` by the margin, and -1 if it misses by it. */
function likelySide(own: u64, other: u64, depth: i32, beta: i32, free: Child): i32 {
  const standing = evaluate(own, other) - beta;
  const side = standing >= 0 ? 1 : -1;
  const margin = cutMargin(own, other);
  if (abs(standing) > margin + SWING_PER_PLY * depth) return side;
  return sideOf(own, other, 2 * (depth >> 2) + (depth & 1), beta + side * margin, free) === side ? side : 0;
}

/** 1 if the mover's value reaches `bar`, and -1 if not. */
// @inline
export function sideOf(own: u64, other: u64, depth: i32, bar: i32, free: Child): i32 {
  return estimate(own, other, depth, bar - 1, bar, free) >= bar ? 1 : -1;
}

/** The mover's value, `depth` plies deep. Outside the window it is only a bound. */
export function estimate(own: u64, other: u64, depth: i32, alpha: i32, beta: i32, free: Child): i32 {
  if (depth === 0) return evaluate(own, other);
  countNode();
  const placements = placementsOf(own, other);
  if (placements === 0) {
    if (placementsOf(other, own) === 0) return DISC * finalScore(own, other);
    return -estimate(other, own, depth, -beta, -alpha, free);
  }
  if (depth === 1) return bestOfLeaves(own, other, placements, beta);

  let likeliest = NO_MOVE;
  const known = estimates.find(own, other);
  if (known) {
    if (known.reaches(beta, depth)) return known.lower;
    if (known.misses(alpha + 1, depth)) return known.upper;
    likeliest = known.move;
  }

  if (depth >= SHALLOWEST_CUT && beta === alpha + 1) {
    const side = likelySide(own, other, depth, beta, free);
    if (side !== 0) return side > 0 ? beta : alpha;
  }

  // The table's move is searched before the others are even listed, as it is often enough.
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let unlisted = placements;
  while (unlisted !== 0 && best < beta) {
    const batch = unlisted === placements && likeliest !== NO_MOVE ? bitOf(likeliest) : unlisted;
    const end = listChildren(own, other, batch, free);
    if (count(batch) > 1) setCosts(own, other, depth, free, end);
    unlisted ^= batch;
    for (let child = free; child.isBefore(end) && best < beta; child = child.next) {
      bringCheapest(child, end);
      const floor = max(alpha, best);
      const ceiling = bestMove === NO_MOVE || depth === 2 ? beta : floor + 1;
      let value = -estimate(child.own, child.other, depth - 1, -ceiling, -floor, end);
      if (value >= ceiling && value < beta) value = -estimate(child.own, child.other, depth - 1, -beta, -floor, end);
      if (value <= best) continue;
      best = value;
      bestMove = child.cell;
    }
  }

  const entry = estimates.claim(own, other, depth);
  if (best > alpha) entry.setLower(best, depth, bestMove);
  if (best < beta) entry.setUpper(best, depth);
  return best;
}

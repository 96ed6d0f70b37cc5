// The solver's order of moves. A proof needs only one good move at each of its player's turns, so the best to try
// first is one that is good enough and leaves few replies.
import { around, bitOf, CORNERS, count } from './bitboard';
import { Child } from './children';
import { DISC } from './evaluation';
import { estimate } from './midgame';
import { INFINITE } from './table';

const REPLY_COST: i32 = 3 * DISC;
/** For each empty cell beside the mover's discs, where a reply may open later. */
const FRONTIER_COST: i32 = 6;
const ODD_QUARTER_GAIN: i32 = 8;
const CORNER_GAIN: i32 = 4 * DISC;

/** From so many empty cells on, the ordering search is a ply deeper for every three more. */
const DEEPENS_FROM: i32 = 12;
/** A move's exact value matters only within this of what is needed, and further on the losing side. */
const WINDOW_IF_WINNING: i32 = 10 * DISC;
const WINDOW_IF_LOSING: i32 = 14 * DISC;

// @inline
function quickCost(child: Child, odd: u64): i32 {
  const replies = count(child.placements) + count(child.placements & CORNERS);
  const frontier = count(around(child.other) & ~(child.own | child.other));
  const placed = bitOf(child.cell);
  const gain = ODD_QUARTER_GAIN * i32((placed & odd) !== 0) + CORNER_GAIN * i32((placed & CORNERS) !== 0);
  return REPLY_COST * replies + FRONTIER_COST * frontier - gain;
}

// @inline
export function setQuickCosts(first: Child, end: Child, odd: u64, likeliest: i32): void {
  for (let child = first; child.isBefore(end); child = child.next) {
    child.cost = select<i32>(-INFINITE, quickCost(child, odd), child.cell === likeliest);
  }
}

export function setSearchedCosts(first: Child, end: Child, empties: i32, odd: u64, beta: i32): void {
  const depth = max(0, (empties - DEEPENS_FROM) / 3);
  const alpha = DISC * (1 - beta) - WINDOW_IF_WINNING;
  const ceiling = DISC * (1 - beta) + WINDOW_IF_LOSING;
  for (let child = first; child.isBefore(end); child = child.next) {
    child.cost = quickCost(child, odd) + estimate(child.own, child.other, depth, alpha, ceiling, end);
  }
}

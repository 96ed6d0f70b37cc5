// Othello's last eleven moves, where a position is no more than its two words. Like the solver's, the search answers
// whether the mover's score reaches `beta`. Scores are even, and so is `beta`.
import { countNode } from '../../../search/kernel/host';
import {
  around,
  bitOf,
  CORNERS,
  count,
  finalScore,
  firstCell,
  flipsOf,
  placementsOf,
  placementsOfTwo,
  withMirror,
} from './bitboard';
import { boundByParity, oddQuarters, quarterOf } from './last-moves';
import { setMove, takeCheapest } from './moves';
import { NO_MOVE } from './position';
import { ceilingOf } from './stability';
import { CERTAIN, INFINITE, Table } from './table';

// With more empty cells, more work at each position pays.
const FEWEST_ORDERED: i32 = 6;
const FEWEST_STORED: i32 = 7;

// A proof needs only one good move at each of its player's turns, so the best to try first leaves few replies.
const REPLY_COST: i32 = 120;
/** For each empty cell beside the mover's discs, where a reply may open later. */
const FRONTIER_COST: i32 = 30;
const ODD_QUARTER_GAIN: i32 = 40;
const CORNER_GAIN: i32 = 160;

/** Positions here are many and soon done with, so their table is one that fits in the processor's cache. */
const bounds = new Table(18);

@unmanaged
class Child {
  own: u64 = 0;
  other: u64 = 0;
  placements: u64 = 0;
  cell: i32 = 0;
}

/** For each number of empty cells, room for 16 children, and for their order. */
const CHILDREN = memory.data(16 * 16 * 32, 64);
const ORDERS = memory.data(16 * 16 * 4, 64);

// @inline
function childAt(empties: i32, index: i32): Child {
  return changetype<Child>(CHILDREN + 32 * (16 * empties + index));
}

/** What it costs to place on `cell`, by the position that this leaves. On the scale of `DISC`. */
// @inline
export function quickCost(own: u64, other: u64, replies: u64, cell: i32, odd: u64): i32 {
  const frontier = count(around(other) & ~(own | other));
  const gain = ODD_QUARTER_GAIN * <i32>((odd >> cell) & 1) + CORNER_GAIN * <i32>((CORNERS >> cell) & 1);
  return REPLY_COST * (count(replies) + count(replies & CORNERS)) + FRONTIER_COST * frontier - gain;
}

// @inline
function listChildren(own: u64, other: u64, placements: u64, empties: i32): void {
  const owns = withMirror(own);
  const others = withMirror(other);
  for (let left = placements, index = 0; left !== 0; left &= left - 1, index++) {
    const child = childAt(empties, index);
    const cell = firstCell(left);
    const flips = flipsOf(owns, others, cell);
    child.own = other ^ flips;
    child.other = own | flips | bitOf(cell);
    child.cell = cell;
  }
}

// @inline
function order(empties: i32, index: i32, replies: u64, odd: u64, likeliest: i32): void {
  const child = childAt(empties, index);
  const cost = quickCost(child.own, child.other, replies, child.cell, odd);
  child.placements = replies;
  setMove(ORDERS + 4 * (16 * empties + index), index, select<i32>(-INFINITE, cost, child.cell === likeliest));
}

function boundByReplies(own: u64, other: u64, placements: u64, odd: u64, beta: i32): i32 {
  countNode();
  if (placements === 0) {
    const replies = placementsOf(other, own);
    return replies === 0 ? finalScore(own, other) : -boundByReplies(other, own, replies, odd, 2 - beta);
  }
  const empties = count(~(own | other));
  const ceiling = ceilingOf(own, other, empties, beta);
  if (ceiling < beta) return ceiling;

  let likeliest = NO_MOVE;
  const known = empties >= FEWEST_STORED ? bounds.find(own, other) : null;
  if (known) {
    if (known.reaches(beta, CERTAIN)) return known.lower;
    if (known.misses(beta, CERTAIN)) return known.upper;
    likeliest = known.move;
  }

  const children = count(placements);
  listChildren(own, other, placements, empties);
  for (let index = 0; index < children; index += 2) {
    const first = childAt(empties, index);
    const second = childAt(empties, index + 1);
    const replies = placementsOfTwo(i64x2(first.own, second.own), i64x2(first.other, second.other));
    order(empties, index, i64x2.extract_lane(replies, 0), odd, likeliest);
    order(empties, index + 1, i64x2.extract_lane(replies, 1), odd, likeliest);
  }

  let best = -INFINITE;
  for (let place = ORDERS + 64 * empties, end = place + 4 * children; place < end && best < beta; place += 4) {
    const child = childAt(empties, takeCheapest(place, end));
    const oddAfter = odd ^ quarterOf(child.cell);
    const reply =
      empties > FEWEST_ORDERED
        ? boundByReplies(child.own, child.other, child.placements, oddAfter, 2 - beta)
        : boundByParity(child.own, child.other, oddAfter, 2 - beta, false);
    best = max(best, -reply);
    likeliest = child.cell;
  }

  if (empties >= FEWEST_STORED) {
    const entry = bounds.claim(own, other, 1);
    if (best >= beta) entry.setLower(best, CERTAIN, likeliest);
    else entry.setUpper(best, CERTAIN);
  }
  return best;
}

export function boundNearEnd(own: u64, other: u64, beta: i32): i32 {
  const empty = ~(own | other);
  if (count(empty) < FEWEST_ORDERED) return boundByParity(own, other, oddQuarters(empty), beta, false);
  return boundByReplies(own, other, placementsOf(own, other), oddQuarters(empty), beta);
}

// Estimates to a depth, by principal variation search with ProbCut.
import { countNode } from '../../../search/kernel/host';
import { DISC, evaluate } from './evaluation';
import { bringForward, moveAt, setMove, takeCheapest } from './moves';
import { isOver, listPlacements, NO_MOVE, PASS, passesFreely, play, Position } from './position';
import { INFINITE, Table } from './table';

const SHALLOWEST_CUT: i32 = 3;

// Deeper down, more work on the order of moves pays: by their last costs, by an estimate, by a search of 1 or 2 plies.
const SHALLOWEST_ESTIMATED: i32 = 3;
const SHALLOWEST_SEARCHED: i32 = 7;
const SHALLOWEST_SEARCHED_TWICE: i32 = 10;

/** 8 MB. */
export const estimates = new Table(23);

/** For each side and move, what it cost when it was last estimated. It orders the moves near the leaves. */
const COSTS_BYTES: i32 = 2 * NO_MOVE * 4;
const COSTS = memory.data(COSTS_BYTES, 4);

/** For each number of empty cells, how far a search half as deep is seldom off. The host fills it in. */
export const CUT_MARGINS = memory.data(4 * NO_MOVE, 4);

export function forgetCosts(): void {
  memory.fill(COSTS, 0, COSTS_BYTES);
}

// @inline
function lastCostOf(position: Position, move: i32): usize {
  return COSTS + 8 * move + 4 * (position.empties & 1);
}

/** The other side may pass too and end the game, so a free pass needs a lead. A draw is accepted, but never offered. */
// @inline
function listWorthWeighing(position: Position): usize {
  const end = listPlacements(position);
  if (position.mobility > 0 && !(passesFreely && position.lead >= i32(position.passesLeft > 1))) return end;
  store<i32>(end, PASS);
  return end + 4;
}

// @inline
function recallCosts(position: Position, first: usize, end: usize): void {
  for (let place = first; place < end; place += 4) {
    setMove(place, moveAt(place), load<i32>(lastCostOf(position, moveAt(place))));
  }
}

function estimateCosts(position: Position, depth: i32, first: usize, end: usize): void {
  const lookAhead = i32(depth >= SHALLOWEST_SEARCHED) + i32(depth >= SHALLOWEST_SEARCHED_TWICE);
  const before = evaluate(position);
  for (let place = first; place < end; place += 4) {
    const move = moveAt(place);
    const child = play(position, move);
    let cost = before + evaluate(child);
    store<i32>(lastCostOf(position, move), cost);
    if (lookAhead > 0) cost += 2 * estimate(child, lookAhead, -INFINITE, INFINITE);
    setMove(place, move, cost);
  }
}

function bestOfLeaves(position: Position, beta: i32): i32 {
  const end = listWorthWeighing(position);
  recallCosts(position, position.moves, end);
  let best = -INFINITE;
  for (let place = position.moves; place < end && best < beta; place += 4) {
    const move = takeCheapest(place, end);
    const value = -evaluate(play(position, move));
    position.best = select<i32>(move, position.best, value > best);
    best = max(best, value);
  }
  return best;
}

/** ProbCut: 1 if a shallower search, ending on the same side's move, clears `beta` by the margin, and -1 if it misses by it. */
function likelySide(position: Position, depth: i32, beta: i32): i32 {
  const standing = evaluate(position) - beta;
  const side = standing >= 0 ? 1 : -1;
  const margin = load<i32>(4 * position.empties, CUT_MARGINS);
  // Further beyond the margin, the evaluation alone is trusted.
  if (abs(standing) > margin + DISC * depth) return side;
  return sideOf(position, 2 * (depth >> 2) + (depth & 1), beta + side * margin) === side ? side : 0;
}

/** 1 if the mover's value reaches `bar`, and -1 if not. */
// @inline
export function sideOf(position: Position, depth: i32, bar: i32): i32 {
  return estimate(position, depth, bar - 1, bar) >= bar ? 1 : -1;
}

/** The mover's value, `depth` plies deep. Outside the window it is only a bound. A pass that is forced takes no depth. */
export function estimate(position: Position, depth: i32, alpha: i32, beta: i32): i32 {
  if (depth === 0 || isOver(position)) return evaluate(position);
  countNode();
  if (position.mobility === 0 && !passesFreely) {
    position.best = PASS;
    return -estimate(play(position, PASS), depth, -beta, -alpha);
  }
  if (depth === 1) return bestOfLeaves(position, beta);

  let likeliest = NO_MOVE;
  const known = estimates.find(position.key, position.other);
  if (known) {
    position.best = likeliest = known.move;
    if (known.reaches(beta, depth)) return known.lower;
    if (known.misses(alpha + 1, depth)) return known.upper;
  }

  if (depth >= SHALLOWEST_CUT && beta === alpha + 1) {
    const side = likelySide(position, depth, beta);
    if (side !== 0) return side > 0 ? beta : alpha;
  }

  // The table's move goes first. It is often enough, and then the others need no order.
  const end = listWorthWeighing(position);
  const unordered = likeliest === NO_MOVE ? position.moves : bringForward(likeliest, position.moves, end);
  let best = -INFINITE;
  for (let place = position.moves; place < end && best < beta; place += 4) {
    if (place === unordered && place + 4 < end) {
      if (depth >= SHALLOWEST_ESTIMATED) estimateCosts(position, depth, place, end);
      else recallCosts(position, place, end);
    }
    const move = place < unordered ? likeliest : takeCheapest(place, end);
    const child = play(position, move);
    const floor = max(alpha, best);
    const ceiling = place === position.moves || depth === 2 ? beta : floor + 1;
    let value = -estimate(child, depth - 1, -ceiling, -floor);
    if (value >= ceiling && value < beta) value = -estimate(child, depth - 1, -beta, -floor);
    if (value <= best) continue;
    best = value;
    position.best = move;
  }

  const entry = estimates.claim(position.key, position.other, depth);
  if (best > alpha) entry.setLower(best, depth, position.best);
  if (best < beta) entry.setUpper(best, depth);
  return best;
}

// Searches to the end of the game. Each answers whether the mover's score reaches `beta`: with a lower bound if it
// does, and an upper bound if not. Scores are even, and so is `beta`.
import { countNode } from '../../../search/kernel/host';
import { count, finalScore, NO_MOVE, placementsOf } from './bitboard';
import { bringCheapest, Child, findPlacements, listChildren } from './children';
import { DISC, evaluate } from './evaluation';
import { boundByParity, oddQuarters, quarterOf } from './last-moves';
import { sideOf } from './midgame';
import { setQuickCosts, setSearchedCosts } from './ordering';
import { stableAmong } from './stability';
import { INFINITE, Table } from './table';

/** The confidence of a proof. A lesser one is the margin in discs by which a shallow search may settle a position. */
const CERTAIN: i32 = 255;
/** The shallow search is tried only when the evaluation comes within this of the margin. */
const HOPEFUL: i32 = 3 * DISC;

// With more empty cells, more work at each position pays.
const FEWEST_ORDERED: i32 = 6;
const FEWEST_STORED: i32 = 7;
const FEWEST_FAR: i32 = 11;

/** 32 MB. */
const farBounds = new Table(25);
/** Positions near the end are many and soon done with, so their table is one that fits in the processor's cache. */
const nearBounds = new Table(18);

let confidence = CERTAIN;
/** Counts the results taken on trust. If a search leaves it unchanged, what it found is certain. */
let guesses: i32 = 0;

// @inline
function trusted(bound: i32, quality: i32): i32 {
  guesses += i32(quality < CERTAIN);
  return bound;
}

/** The most that the mover can score, as the other side keeps its stable discs. Only worked out if it may matter. */
// @inline
function ceilingOf(own: u64, other: u64, empties: i32, beta: i32): i32 {
  const mayMatter = 64 - 2 * count(other) + empties < beta;
  return mayMatter ? 64 - 2 * count(stableAmong(other, ~(own | other))) : 64;
}

function boundAfterPass(own: u64, other: u64, odd: u64, beta: i32, free: Child): i32 {
  const replies = placementsOf(other, own);
  return replies === 0 ? finalScore(own, other) : -boundFarFromEnd(other, own, replies, odd, 2 - beta, free);
}

/** Orders the moves by the replies that they leave, and is always certain. */
function boundNearEnd(own: u64, other: u64, placements: u64, odd: u64, beta: i32, free: Child): i32 {
  countNode();
  if (placements === 0) return boundAfterPass(own, other, odd, beta, free);
  const empties = count(~(own | other));
  const ceiling = ceilingOf(own, other, empties, beta);
  if (ceiling < beta) return ceiling;

  let likeliest = NO_MOVE;
  const known = empties >= FEWEST_STORED ? nearBounds.find(own, other) : null;
  if (known) {
    if (known.reaches(beta, CERTAIN)) return known.lower;
    if (known.misses(beta, CERTAIN)) return known.upper;
    likeliest = known.move;
  }

  const end = listChildren(own, other, placements, free);
  findPlacements(free, end);
  setQuickCosts(free, end, odd, likeliest);
  let best = -INFINITE;
  for (let child = free; child.isBefore(end) && best < beta; child = child.next) {
    bringCheapest(child, end);
    const oddAfter = odd ^ quarterOf(child.cell);
    const reply =
      empties > FEWEST_ORDERED
        ? boundNearEnd(child.own, child.other, child.placements, oddAfter, 2 - beta, end)
        : boundByParity(child.own, child.other, oddAfter, 2 - beta, false);
    best = max(best, -reply);
    likeliest = child.cell;
  }

  if (empties >= FEWEST_STORED) {
    const entry = nearBounds.claim(own, other, 1);
    if (best >= beta) entry.setLower(best, CERTAIN, likeliest);
    else entry.setUpper(best, CERTAIN);
  }
  return best;
}

/** ProbCut: 1 if a search of about two fifths of the depth clears `beta` by the margin, and -1 if it misses by it. */
function likelySide(own: u64, other: u64, empties: i32, beta: i32, free: Child): i32 {
  const threshold = DISC * (beta - 1);
  const standing = evaluate(own, other) - threshold;
  const side = standing >= 0 ? 1 : -1;
  const margin = DISC * confidence;
  if (abs(standing) < margin - HOPEFUL) return 0;
  const depth = 2 * ((empties - 2) / 5) + (empties & 1);
  return sideOf(own, other, depth, threshold + side * margin, free) === side ? side : 0;
}

/** A lower bound that reaches `beta`, if the table already has one for some child. */
// @inline
function knownFromChildren(first: Child, end: Child, beta: i32): i32 {
  for (let child = first; child.isBefore(end); child = child.next) {
    const reply = farBounds.find(child.own, child.other);
    if (reply && reply.misses(2 - beta, confidence)) return trusted(-reply.upper, reply.upperQuality);
  }
  return -INFINITE;
}

function boundFarFromEnd(own: u64, other: u64, placements: u64, odd: u64, beta: i32, free: Child): i32 {
  const empties = count(~(own | other));
  if (empties < FEWEST_FAR) return boundNearEnd(own, other, placements, odd, beta, free);
  countNode();
  if (placements === 0) return boundAfterPass(own, other, odd, beta, free);
  const ceiling = ceilingOf(own, other, empties, beta);
  if (ceiling < beta) return ceiling;

  let likeliest = NO_MOVE;
  const known = farBounds.find(own, other);
  if (known) {
    if (known.reaches(beta, confidence)) return trusted(known.lower, known.lowerQuality);
    if (known.misses(beta, confidence)) return trusted(known.upper, known.upperQuality);
    likeliest = known.move;
  }
  if (confidence < CERTAIN) {
    const side = likelySide(own, other, empties, beta, free);
    if (side !== 0) return trusted(side > 0 ? beta : beta - 2, confidence);
  }

  const end = listChildren(own, other, placements, free);
  const recalled = empties > FEWEST_FAR ? knownFromChildren(free, end, beta) : -INFINITE;
  if (recalled >= beta) return recalled;
  findPlacements(free, end);

  // The table's move goes first. It is often enough, and then the others need no order.
  let unordered = free;
  for (let child = free; child.isBefore(end); child = child.next) {
    if (child.cell !== likeliest) continue;
    free.swapWith(child);
    unordered = free.next;
  }
  const guessesBefore = guesses;
  let best = -INFINITE;
  for (let child = free; child.isBefore(end) && best < beta; child = child.next) {
    if (child === unordered && child.next.isBefore(end)) setSearchedCosts(child, end, empties, odd, beta);
    if (!child.isBefore(unordered)) bringCheapest(child, end);
    const oddAfter = odd ^ quarterOf(child.cell);
    best = max(best, -boundFarFromEnd(child.own, child.other, child.placements, oddAfter, 2 - beta, end));
    likeliest = child.cell;
  }

  const entry = farBounds.claim(own, other, empties);
  const quality = guesses === guessesBefore ? CERTAIN : confidence;
  if (best >= beta) entry.setLower(best, quality, likeliest);
  else entry.setUpper(best, quality);
  return best;
}

/** Takes any `beta`, even or odd. */
export function solve(own: u64, other: u64, beta: i32, wanted: i32, free: Child): i32 {
  confidence = wanted;
  const empty = ~(own | other);
  const evenBeta = beta + (beta & 1);
  if (count(empty) < FEWEST_ORDERED) return boundByParity(own, other, oddQuarters(empty), evenBeta, false);
  return boundFarFromEnd(own, other, placementsOf(own, other), oddQuarters(empty), evenBeta, free);
}

/** A placement that earns the position's exact `score`. */
export function findBest(own: u64, other: u64, score: i32, free: Child): i32 {
  const likeliest = farBounds.moveOf(own, other);
  const odd = oddQuarters(~(own | other));
  const end = listChildren(own, other, placementsOf(own, other), free);
  findPlacements(free, end);
  setQuickCosts(free, end, odd, likeliest);
  for (let child = free; child.isBefore(end); child = child.next) {
    bringCheapest(child, end);
    if (-solve(child.own, child.other, 1 - score, CERTAIN, end) >= score) return child.cell;
  }
  return NO_MOVE;
}

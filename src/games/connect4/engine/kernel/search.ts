import { countNode } from '../../../search/kernel/host';
import { BITS, bitOf, cellAt, CELLS, firstOf, isSeveral, landings, safeMoves, scoreOfWin, threatsOf } from './board';
import { followUpBound } from './follow-up';
import { worthOfMove } from './move-order';
import { GUIDED_DISCS, hardnessOf } from './network';
import { recordSample } from './samples';
import { bucketOf, find, keyOf, lowerIn, regionOf, remember, upperIn } from './table';

/** For each number of discs, the moves still to be tried, each as its worth above the six bits of its cell. */
const rankLists = memory.data(CELLS * 8 * 4, 4);
/** For each number of discs, and by the bit of a move, the threats that the mover has after it. */
const threatLists = memory.data(CELLS * BITS * 8, 8);

let nodes: i32 = 0;

/** Whether some move leaves the opponent with no safe reply. */
// @inline
function winsInTwo(own: u64, filled: u64, moves: u64): bool {
  for (; moves !== 0; moves &= moves - 1) {
    const next = filled | firstOf(moves);
    if (safeMoves(next, threatsOf(own | firstOf(moves), next)) === 0) return true;
  }
  return false;
}

/** What a move is worth at least, without search. `threats` are the mover's after it, and `next` the filled cells. */
// @inline
function leastAfter(theirs: u64, next: u64, threats: u64, discs: i32): i32 {
  if (safeMoves(next, threats) === 0) return scoreOfWin(discs + 2);
  return threats & landings(next) ? -CELLS : -followUpBound(theirs, next, threats, discs + 1);
}

/** Lowers the rank of each move on a list by how hard it looks to keep the opponent from its target after it. */
function demoteHardMoves(ranks: usize, size: i32, theirs: u64, filled: u64, theirTarget: i32): void {
  for (let index = 0; index < size; index++) {
    const rank = load<i32>(ranks + 4 * index);
    store<i32>(ranks + 4 * index, rank - (hardnessOf(theirs, filled | cellAt(rank & 63), theirTarget) << 6));
  }
}

/** Takes the best of `size` moves off a list, and gives its bit. Few lists are used up, so they are not sorted. */
// @inline
function takeBest(ranks: usize, size: i32): i32 {
  let place = 0;
  let best = load<i32>(ranks);
  for (let index = 1; index < size; index++) {
    const rank = load<i32>(ranks + 4 * index);
    place = select(index, place, rank > best);
    best = max(best, rank);
  }
  store<i32>(ranks + 4 * place, load<i32>(ranks + 4 * (size - 1)));
  return best & 63;
}

/**
 * Null-window search: a lower bound on the mover's score that reaches `target`, or an upper bound that does not.
 * The mover has a safe move, and no four to make at once. `danger` is the opponent's threats.
 */
export function search(own: u64, filled: u64, danger: u64, discs: i32, target: i32): i32 {
  countNode();
  const nodesBefore = nodes++;
  if (discs >= CELLS - 2) return 0;
  let best = -scoreOfWin(discs + 3);
  if (best >= target) return best;
  let moves = safeMoves(filled, danger);
  if (scoreOfWin(discs + 4) < target) return scoreOfWin(discs + (winsInTwo(own, filled, moves) ? 2 : 4));

  const theirs = own ^ filled;
  if (!isSeveral(moves)) {
    // A forced move is not worth a place in the table.
    const threats = threatsOf(own | moves, filled | moves);
    const least = leastAfter(theirs, filled | moves, threats, discs);
    return least >= target ? least : -search(theirs, filled | moves, threats, discs + 1, 1 - target);
  }

  const key = keyOf(own, filled, discs);
  const bucket = bucketOf(regionOf(own, discs), key);
  const found = find(bucket, key);
  if (lowerIn(found) >= target) return lowerIn(found);
  if (upperIn(found) < target) return upperIn(found);

  // The table may already know that a move succeeds, or that it need not be tried.
  const region = regionOf(theirs, discs + 1);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const nextKey = keyOf(theirs, filled | firstOf(rest), discs + 1);
    const next = find(bucketOf(region, nextKey), nextKey);
    if (-upperIn(next) >= target) return -upperIn(next);
    const fails = -lowerIn(next) < target;
    best = select(max(best, -lowerIn(next)), best, fails);
    moves ^= select<u64>(firstOf(rest), 0, fails);
  }

  const threatList = threatLists + discs * BITS * 8;
  const ranks = rankLists + discs * 8 * 4;
  let size = 0;
  for (; moves !== 0; moves &= moves - 1) {
    const move = firstOf(moves);
    const threats = threatsOf(own | move, filled | move);
    const least = leastAfter(theirs, filled | move, threats, discs);
    if (least >= target) return least;
    store<u64>(threatList + 8 * bitOf(move), threats);
    store<i32>(ranks + 4 * size++, (worthOfMove(move, filled, threats, danger) << 6) | bitOf(move));
  }

  const isGuided = discs < GUIDED_DISCS;
  if (isGuided && size > 1) demoteHardMoves(ranks, size, theirs, filled, 1 - target);
  for (; size > 0 && best < target; size--) {
    const bit = takeBest(ranks, size);
    const before = nodes;
    best = max(best, -search(theirs, filled | cellAt(bit), load<u64>(threatList + 8 * bit), discs + 1, 1 - target));
    if (isGuided) recordSample(theirs, filled | cellAt(bit), 1 - target, best < target, nodes - before);
  }

  const isMet = best >= target;
  remember(bucket, key, isMet ? best : lowerIn(found), isMet ? upperIn(found) : best, 32 - clz(nodes - nodesBefore));
  return best;
}

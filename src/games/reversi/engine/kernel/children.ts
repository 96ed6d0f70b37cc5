// The positions one move on from those being searched. They lie on a stack: each search is told where it is `free`.
import { bitOf, firstCell, flipsOf, placementsOfTwo, withMirror } from './bitboard';

const CHILD_BYTES: usize = 32;
/** A position has no more children than empty cells, and each ply that lists any has fewer than the one before. */
const STACK = memory.data(((64 * 65) / 2) * <i32>CHILD_BYTES, 64);

@unmanaged
export class Child {
  own: u64 = 0;
  other: u64 = 0;
  placements: u64 = 0;
  /** The move that leads here. */
  cell: i32 = 0;
  /** The cheapest child is searched first. */
  cost: i32 = 0;

  // @inline
  get next(): Child {
    return changetype<Child>(changetype<usize>(this) + CHILD_BYTES);
  }

  // @inline
  isBefore(end: Child): bool {
    return changetype<usize>(this) < changetype<usize>(end);
  }

  // @inline
  swapWith(child: Child): void {
    const here = changetype<usize>(this);
    const there = changetype<usize>(child);
    const front = v128.load(here);
    const back = v128.load(here, 16);
    v128.store(here, v128.load(there));
    v128.store(here, v128.load(there, 16), 16);
    v128.store(there, front);
    v128.store(there, back, 16);
  }
}

export const BOTTOM = changetype<Child>(STACK);

/** Plays each of `placements` into the children from `first` on, and gives where they end. */
// @inline
export function listChildren(own: u64, other: u64, placements: u64, first: Child): Child {
  const owns = withMirror(own);
  const others = withMirror(other);
  let child = first;
  for (let left = placements; left !== 0; left &= left - 1, child = child.next) {
    const cell = firstCell(left);
    const flips = flipsOf(owns, others, cell);
    child.own = other ^ flips;
    child.other = own | flips | bitOf(cell);
    child.cell = cell;
  }
  return child;
}

/** Fills in the children's placements, two at a time. */
// @inline
export function findPlacements(first: Child, end: Child): void {
  for (let child = first; child.isBefore(end); child = child.next.next) {
    const next = child.next;
    const placements = placementsOfTwo(i64x2(child.own, next.own), i64x2(child.other, next.other));
    child.placements = i64x2.extract_lane(placements, 0);
    next.placements = i64x2.extract_lane(placements, 1);
  }
}

/** Brings the cheapest child to `first`. Most searches stop after a child or two, so sorting them all would be waste. */
// @inline
export function bringCheapest(first: Child, end: Child): void {
  let cheapest = first;
  let least = first.cost;
  for (let child = first.next; child.isBefore(end); child = child.next) {
    const cost = child.cost;
    cheapest = select<Child>(child, cheapest, cost < least);
    least = min(cost, least);
  }
  first.swapWith(cheapest);
}

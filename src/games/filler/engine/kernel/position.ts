// The rules on sets of cells. A move is a colour, from 1.
import {
  and,
  count,
  flood,
  grow,
  isEmpty,
  lastCellOf,
  only,
  or,
  overlap,
  releaseScratch,
  scratchTop,
  without,
} from './cells';

export const COLOURS = 6;
export const IDLE_MOVES_THAT_END = 6;
const BOMBED_CELLS = 5;

/** In the order of `POWER_UPS`. */
export const PLUS = 0;
export const DOUBLE = 1;
const BOMB = 2;
export const SHUFFLE = 3;
export const REMOVE = 4;
const SKIP = 5;
export const POWER_UP_KINDS = 6;

/** The longest game, on 16 by 16, with room for a search beyond its end. */
const MOST_PLIES = 2048;
export const POSITION_BYTES: usize = 256;
/** Room for a set of any type. */
const SET_BYTES: usize = 16;

/** The positions of the line being searched, each after the one that it came from. */
export const LINE = (heap.alloc(POSITION_BYTES * MOST_PLIES + 64) + 63) & ~63;
/** Where each kind of power-up lay at the start. */
const HOLDERS = memory.data(POWER_UP_KINDS * 16, 16);

/** What a position holds besides its cells. "Own" is the side to move, and "other" its opponent. */
@unmanaged
export class PositionHeader {
  seat!: i32;
  /** Own points less the other's. */
  margin!: i32;
  idleMoves!: i32;
  ownColour!: i32;
  otherColour!: i32;
  /** Whether a remove waits for each side's next turn. */
  isOwnRestricted!: bool;
  isOtherRestricted!: bool;
  /** Whether the last move fired a bomb or a shuffle, and `redeal` has yet to give the cells their colours. */
  awaitsRedeal!: bool;
  /** Tells sampled re-deals apart. It is 0 until there has been one. */
  redealKey!: u64;
  /** The address of the cells of each colour. Only the unclaimed ones count. */
  layers!: usize;
  scratchMark!: usize;

  /** All but the cells and the points, packed into 12 bits. */
  // @inline
  details(idleMoves: i32): u64 {
    const removes = i32(this.isOwnRestricted) | (i32(this.isOtherRestricted) << 1);
    return this.ownColour | (this.otherColour << 3) | (removes << 6) | (idleMoves << 8);
  }
}

@unmanaged
export class Position<Cells> extends PositionHeader {
  ownBlob!: Cells;
  otherBlob!: Cells;
  /** The unclaimed cells that touch each blob. */
  ownRim!: Cells;
  otherRim!: Cells;
  unclaimed!: Cells;
  /** The cells that still hold a power-up. */
  powered!: Cells;

  // @inline
  layer(colour: i32): Cells {
    return load<Cells>(this.layers + SET_BYTES * (colour - 1));
  }

  /** A position that deals colours keeps them in the last of its own bytes. */
  // @inline
  setLayer(colour: i32, cells: Cells): void {
    this.layers = changetype<usize>(this) + POSITION_BYTES - SET_BYTES * COLOURS;
    store<Cells>(this.layers + SET_BYTES * (colour - 1), cells);
  }

  // @inline
  captures(colour: i32): Cells {
    return and(this.ownRim, this.layer(colour));
  }

  // @inline
  fires(colour: i32, kind: i32): bool {
    return overlap(and(this.captures(colour), this.powered), holders<Cells>(kind));
  }

  redeals(colour: i32): bool {
    return this.fires(colour, BOMB) || this.fires(colour, SHUFFLE);
  }

  // @inline
  blobOf(seat: i32): Cells {
    return seat === this.seat ? this.ownBlob : this.otherBlob;
  }

  // @inline
  previous(): Position<Cells> {
    return changetype<Position<Cells>>(changetype<usize>(this) - POSITION_BYTES);
  }
}

// @inline
export function holders<Cells>(kind: i32): Cells {
  return load<Cells>(HOLDERS + SET_BYTES * kind);
}

// @inline
export function setHolders<Cells>(kind: i32, cells: Cells): void {
  store<Cells>(HOLDERS + SET_BYTES * kind, cells);
}

/** The position after `colour`. It lasts until `takeBack`, and so does any set that is made meanwhile. */
// @inline
export function play<Cells>(before: Position<Cells>, colour: i32): Position<Cells> {
  const after = changetype<Position<Cells>>(changetype<usize>(before) + POSITION_BYTES);
  after.scratchMark = scratchTop;
  const captured = before.captures(colour);
  const unclaimed = without(before.unclaimed, captured);
  const blob = or(before.ownBlob, captured);
  after.ownBlob = before.otherBlob;
  after.otherBlob = blob;
  after.ownRim = without(before.otherRim, captured);
  after.otherRim = grow(blob, unclaimed);
  after.unclaimed = unclaimed;
  after.powered = without(before.powered, captured);
  after.seat = before.seat ^ 1;
  after.margin = -before.margin - count(captured);
  after.idleMoves = select(before.idleMoves + 1, 0, isEmpty(captured));
  after.ownColour = before.otherColour;
  after.otherColour = colour;
  after.isOwnRestricted = before.isOtherRestricted;
  after.isOtherRestricted = false;
  after.awaitsRedeal = false;
  after.redealKey = before.redealKey;
  after.layers = before.layers;
  if (overlap(captured, before.powered)) firePowerUps(before, after, captured);
  return after;
}

// @inline
export function takeBack<Cells>(after: Position<Cells>): void {
  releaseScratch(after.scratchMark);
}

/** So far the mover is the "other" side of `after`, and has scored a point a cell. */
function firePowerUps<Cells>(before: Position<Cells>, after: Position<Cells>, captured: Cells): void {
  const fired = and(captured, before.powered);
  const points = count(captured) + count(and(fired, holders<Cells>(PLUS)));
  after.margin = -before.margin - (overlap(fired, holders<Cells>(DOUBLE)) ? 2 * points : points);
  if (overlap(fired, holders<Cells>(BOMB))) bomb(after);
  if (overlap(fired, holders<Cells>(SHUFFLE))) after.awaitsRedeal = true;
  if (overlap(fired, holders<Cells>(REMOVE))) after.isOwnRestricted = true;
  if (overlap(fired, holders<Cells>(SKIP))) changeSides(after);
}

function bomb<Cells>(position: Position<Cells>): void {
  const bombed = newestCells(position, BOMBED_CELLS);
  position.ownBlob = without(position.ownBlob, bombed);
  position.unclaimed = or(position.unclaimed, bombed);
  position.ownRim = grow(position.ownBlob, position.unclaimed);
  position.otherRim = grow(position.otherBlob, position.unclaimed);
  position.margin -= count(bombed);
  position.awaitsRedeal = true;
}

/** Each seat's cells in the line's first position, oldest first. */
const firstBlobs = new StaticArray<u8>(2 * 256);
const firstBlobSizes = new StaticArray<i32>(2);

export function forgetFirstBlobs(): void {
  firstBlobSizes.fill(0);
}

export function addToFirstBlob(seat: i32, cell: i32): void {
  firstBlobs[256 * seat + firstBlobSizes[seat]++] = u8(cell);
}

/** Up to `wanted` cells that the side to move gained last, never its home. A move gains its cells in reading order. */
function newestCells<Cells>(position: Position<Cells>, wanted: i32): Cells {
  const seat = position.seat;
  let kept = position.ownBlob;
  for (let step = position; changetype<usize>(step) > LINE && wanted > 0; step = step.previous()) {
    const older = step.previous().blobOf(seat);
    for (let gained = without(and(step.blobOf(seat), kept), older); wanted > 0 && !isEmpty(gained); wanted--) {
      const last = only<Cells>(lastCellOf(gained));
      gained = without(gained, last);
      kept = without(kept, last);
    }
  }
  for (let index = firstBlobSizes[seat] - 1; index > 0 && wanted > 0; index--) {
    const cell = only<Cells>(firstBlobs[256 * seat + index]);
    if (overlap(cell, kept)) wanted--;
    kept = without(kept, cell);
  }
  return without(position.ownBlob, kept);
}

function changeSides<Cells>(position: Position<Cells>): void {
  const blob = position.ownBlob;
  const rim = position.ownRim;
  const colour = position.ownColour;
  const isRestricted = position.isOwnRestricted;
  position.ownBlob = position.otherBlob;
  position.ownRim = position.otherRim;
  position.ownColour = position.otherColour;
  position.isOwnRestricted = position.isOtherRestricted;
  position.otherBlob = blob;
  position.otherRim = rim;
  position.otherColour = colour;
  position.isOtherRestricted = isRestricted;
  position.seat ^= 1;
  position.margin = -position.margin;
}

// @inline
export function isOver<Cells>(position: Position<Cells>): bool {
  if (position.idleMoves >= IDLE_MOVES_THAT_END) return true;
  if (!isEmpty(position.powered) || overlap(position.ownRim, position.otherRim)) return false;
  return !overlap(flood(position.ownRim, position.unclaimed), position.otherRim);
}

/** The margin of the side to move, were the game to end here with its closing sweep. */
export function sweptMargin<Cells>(position: Position<Cells>): i32 {
  const own = count(flood(position.ownRim, position.unclaimed));
  return position.margin + own - count(flood(position.otherRim, position.unclaimed));
}

/** The cells that the side to move reaches first, less those that the other does, if both spread a step at a time. */
// @inline
export function territory<Cells>(position: Position<Cells>): i32 {
  let own = position.ownRim;
  let other = position.otherRim;
  let free = without(position.unclaimed, or(own, other));
  let reached = free;
  while (!isEmpty(reached)) {
    const ownStep = grow(own, free);
    const otherStep = grow(other, free);
    own = or(own, ownStep);
    other = or(other, otherStep);
    reached = or(ownStep, otherStep);
    free = without(free, reached);
  }
  return count(own) - count(other);
}

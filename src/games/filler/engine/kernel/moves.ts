import { count } from './cells';
import { COLOURS, Position } from './position';

/**
 * Moves with their ranks, best first. It fits in a register, and 0 is the empty list. There are four at most, or five
 * on an entered board whose homes share a colour.
 */
export type MoveList = u64;

const ENTRY_BITS = 12;
const COLOUR_BITS = 3;
/** Ranks are from 0 to this. */
export const TOP_RANK = (1 << (ENTRY_BITS - COLOUR_BITS)) - 1;

// @inline
function entryAt(moves: MoveList, index: i32): u32 {
  return u32(moves >> (ENTRY_BITS * index)) & ((1 << ENTRY_BITS) - 1);
}

/** Entries compare by rank, and then the lower colour is the greater. */
// @inline
export function entryOf(colour: i32, rank: i32): u32 {
  return (rank << COLOUR_BITS) | (7 - colour);
}

// @inline
export function firstMove(moves: MoveList): i32 {
  return 7 - (i32(moves) & 7);
}

// @inline
function firstRank(moves: MoveList): i32 {
  return entryAt(moves, 0) >> COLOUR_BITS;
}

// @inline
export function rest(moves: MoveList): MoveList {
  return moves >> ENTRY_BITS;
}

/** Puts an entry in its place in a list, without a branch that the processor could guess wrong. */
// @inline
export function inserted(moves: MoveList, entry: u32): MoveList {
  const amongFirstTwo = i32(entryAt(moves, 0) > entry) + i32(entryAt(moves, 1) > entry);
  const shift = ENTRY_BITS * (amongFirstTwo + i32(entryAt(moves, 2) > entry) + i32(entryAt(moves, 3) > entry));
  const ahead = moves & ((u64(1) << shift) - 1);
  return ahead | (u64(entry) << shift) | ((moves ^ ahead) << ENTRY_BITS);
}

/** The legal colours, those that capture most first. */
// @inline
export function legalMoves<Cells>(position: Position<Cells>): MoveList {
  let moves: MoveList = 0;
  const everyColour = (2 << COLOURS) - 2;
  for (
    let free = everyColour & ~((1 << position.ownColour) | (1 << position.otherColour));
    free !== 0;
    free &= free - 1
  ) {
    const colour = ctz(free);
    moves = inserted(moves, entryOf(colour, count(position.captures(colour))));
  }
  return position.isOwnRestricted ? leftByRemove(moves) : moves;
}

/** A remove takes the first two, unless one of them is the last that captures anything. */
function leftByRemove(moves: MoveList): MoveList {
  const fromSecond = rest(moves);
  const fromThird = rest(fromSecond);
  if (firstRank(fromThird) > 0 || firstRank(moves) === 0) return fromThird;
  const spared = firstRank(fromSecond) > 0 ? fromSecond : moves;
  return u64(entryAt(spared, 0)) | (rest(fromThird) << ENTRY_BITS);
}

// @inline
export function withFirst(moves: MoveList, first: i32): MoveList {
  let result: MoveList = 0;
  for (; moves !== 0; moves = rest(moves)) {
    const colour = firstMove(moves);
    result = inserted(result, entryOf(colour, colour === first ? TOP_RANK : firstRank(moves)));
  }
  return result;
}

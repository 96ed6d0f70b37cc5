// The transposition table. An entry is one word: [key 49][work 5][lower bound 5][upper bound 5]. The key is whole, so
// one position is never taken for another. A bucket is two entries: the one that took most work, and the newest.
import { BOTTOM_ROW, mirror } from './board';

const BUCKET_BYTES: usize = 16;
const KEY_SHIFT: u64 = 15;
const WORK_SHIFT: i32 = 10;
const FIELD: i32 = 0b11111;
/** No score is further from 0. A field holds a bound's distance from here, so an empty entry claims nothing. */
const EXTREME: i32 = 18;

/** Positions with this many discs are soon solved again. They get a table of their own, small enough to stay in cache. */
const LATE_DISCS: i32 = 24;
const LATE_BITS: i32 = 14;
const REGION_BITS: i32 = 4;
const SCRAMBLE: u64 = 0x9e3779b97f4a7c15;

const PAGE_BYTES: usize = 1 << 16;

// Both tables lie past all other data, and start on a page, so that a region never straddles their edge.
const LATE_TABLE: usize = <usize>memory.size() * PAGE_BYTES;
const EARLY_TABLE: usize = LATE_TABLE + (BUCKET_BYTES << LATE_BITS);
let earlyBits: i32 = 0;

/** Forgets everything, and goes on with 2 ** `bits` buckets for early positions. `bits` is from 4 to 27. */
export function resetTable(bits: i32): void {
  earlyBits = bits;
  const end = EARLY_TABLE + (BUCKET_BYTES << bits);
  const used = <usize>memory.size() * PAGE_BYTES;
  // New pages come zeroed, and take no room until they are written to.
  memory.fill(LATE_TABLE, 0, min(end, used) - LATE_TABLE);
  if (end > used && memory.grow(<i32>((end - used - 1) / PAGE_BYTES) + 1) < 0) unreachable();
}

/** Names a position. Early in the game, it names the mirror image too. */
// @inline
export function keyOf(own: u64, filled: u64, discs: i32): u64 {
  const key = own + filled + BOTTOM_ROW;
  return discs < LATE_DISCS ? min(key, mirror(key)) : key;
}

/**
 * Where the few buckets lie for positions in which the mover has these discs. All the moves from one position lead to
 * the same region, so looking them up waits for memory once, and not seven times.
 */
// @inline
export function regionOf(own: u64, discs: i32): usize {
  if (discs >= LATE_DISCS) return LATE_TABLE + <usize>((own * SCRAMBLE) >> (64 - LATE_BITS)) * BUCKET_BYTES;
  const mixed = min(own, mirror(own)) * SCRAMBLE;
  return EARLY_TABLE + <usize>(((mixed ^ (mixed >> 32)) * SCRAMBLE) >> (64 - earlyBits)) * BUCKET_BYTES;
}

// @inline
export function bucketOf(region: usize, key: u64): usize {
  return region ^ (<usize>((key * SCRAMBLE) >> (64 - REGION_BITS)) * BUCKET_BYTES);
}

/** What is known of a position, to be read by `lowerIn` and `upperIn`. */
// @inline
export function find(bucket: usize, key: u64): i32 {
  const kept = load<u64>(bucket);
  const newest = load<u64>(bucket, 8);
  return select(<i32>kept, select(<i32>newest, 0, newest >> KEY_SHIFT === key), kept >> KEY_SHIFT === key);
}

// @inline
export function lowerIn(found: i32): i32 {
  return ((found >> 5) & FIELD) - EXTREME;
}

// @inline
export function upperIn(found: i32): i32 {
  return EXTREME - (found & FIELD);
}

// @inline
function workIn(found: i32): i32 {
  return (found >> WORK_SHIFT) & FIELD;
}

/** Work is the logarithm of the nodes that a bound took. */
// @inline
export function remember(bucket: usize, key: u64, lower: i32, upper: i32, work: i32): void {
  const entry =
    (key << KEY_SHIFT) |
    (<u64>((min(work, FIELD) << WORK_SHIFT) | (min(lower + EXTREME, FIELD) << 5) | min(EXTREME - upper, FIELD)));
  const kept = load<u64>(bucket);
  if (kept >> KEY_SHIFT === key) store<u64>(bucket, entry);
  else if (work < workIn(<i32>kept)) store<u64>(bucket, entry, 8);
  else {
    store<u64>(bucket, entry);
    store<u64>(bucket, kept, 8);
  }
}

// The transposition table, which the solver and the estimating search share.
import { wordOf, wordsIn } from './cells';

/** What a stored value says of the true one. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACTLY = AT_LEAST | AT_MOST;

@unmanaged
export class Entry {
  key!: u64;
  value!: i32;
  /** How costly the value was to find. */
  depth!: u8;
  bound!: u8;
  move!: u8;
  generation!: u8;
}

const ENTRY_BYTES: usize = 16;
/** A bucket keeps its deepest entry and its newest. */
const BUCKET_BYTES = ENTRY_BYTES * 2;
const BUCKET_BITS = 19;
const TABLE_BYTES = BUCKET_BYTES << BUCKET_BITS;
const TABLE = (heap.alloc(TABLE_BYTES + 64) + 63) & ~63;

/** An entry of another generation counts as empty, so the table is seldom wiped. */
let generation: u8 = 1;

export function emptyTable(): void {
  if (++generation !== 0) return;
  memory.fill(TABLE, 0, TABLE_BYTES);
  generation = 1;
}

/** Folds a word into a key. Two rounds, since the words of neighbouring positions differ in few bits. */
// @inline
export function fold(key: u64, word: u64): u64 {
  const bits = (key ^ word) * 0x9e3779b97f4a7c15;
  const mixed = (bits ^ (bits >> 32)) * 0xd6e8feb86659fd93;
  return mixed ^ (mixed >> 32);
}

// @inline
export function foldCells<Cells>(key: u64, cells: Cells): u64 {
  for (let word = 0; word < wordsIn<Cells>(); word++) key = fold(key, wordOf(cells, word));
  return key;
}

// @inline
function entryAt(key: u64, slot: usize): Entry {
  return changetype<Entry>(TABLE + usize(key >> (64 - BUCKET_BITS)) * BUCKET_BYTES + slot * ENTRY_BYTES);
}

/** An entry holds until the next `remember`. */
// @inline
export function recall(key: u64): Entry | null {
  const deepest = entryAt(key, 0);
  if (deepest.key === key && deepest.generation === generation) return deepest;
  const newest = entryAt(key, 1);
  return newest.key === key && newest.generation === generation ? newest : null;
}

// @inline
export function remember(key: u64, depth: i32, value: i32, bound: i32, move: i32): void {
  const deepest = entryAt(key, 0);
  const replaces = deepest.generation !== generation || deepest.key === key || depth >= i32(deepest.depth);
  const entry = replaces ? deepest : entryAt(key, 1);
  entry.key = key;
  entry.value = value;
  entry.depth = u8(min(depth, 255));
  entry.bound = u8(bound);
  entry.move = u8(move);
  entry.generation = generation;
}

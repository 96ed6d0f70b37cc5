import { NO_MOVE } from './position';

/** Above any value. */
export const INFINITE: i32 = 30000;

/** The confidence of a proof. */
export const CERTAIN: i32 = 255;

const ENTRY_BYTES: usize = 32;
/** Two entries, which share a line of the processor's cache. */
const BUCKET_BYTES: usize = 64;

/** Entries of earlier generations are the first to be replaced, and those before `oldestKept` count as empty. */
let generation: u32 = 1;
let oldestKept: u32 = 1;

export function ageEntries(): void {
  generation++;
}

export function forgetEntries(): void {
  oldestKept = ++generation;
}

/** What is known of a position. It holds 128 bits of it, which in Othello is the whole, so a clash is not to be feared. */
@unmanaged
export class Entry {
  own: u64 = 0;
  other: u64 = 0;
  generation: u32 = 0;
  lower: i16 = 0;
  upper: i16 = 0;
  /** How far each bound can be trusted: the depth of an estimate, or the solver's confidence. */
  lowerQuality: u8 = 0;
  upperQuality: u8 = 0;
  move: u16 = 0;
  /** How costly the entry would be to find again. */
  priority: u8 = 0;

  // @inline
  holds(own: u64, other: u64): bool {
    return ((this.own ^ own) | (this.other ^ other)) === 0 && this.generation >= oldestKept;
  }

  // @inline
  reaches(beta: i32, quality: i32): bool {
    return <i32>this.lower >= beta && <i32>this.lowerQuality >= quality;
  }

  // @inline
  misses(beta: i32, quality: i32): bool {
    return <i32>this.upper < beta && <i32>this.upperQuality >= quality;
  }

  // @inline
  setLower(value: i32, quality: i32, move: i32): void {
    this.lower = <i16>value;
    this.lowerQuality = <u8>quality;
    this.move = <u16>move;
    if (<i32>this.upper < value) this.upper = <i16>INFINITE;
  }

  // @inline
  setUpper(value: i32, quality: i32): void {
    this.upper = <i16>value;
    this.upperQuality = <u8>quality;
    if (<i32>this.lower > value) this.lower = <i16>-INFINITE;
  }

  // @inline
  worth(): i32 {
    if (this.generation < oldestKept) return -1;
    return this.generation === generation ? this.priority : 0;
  }
}

/** A transposition table. */
export class Table {
  private readonly buckets: usize;
  private readonly shift: u64;

  /** Takes 2 ** `bits` bytes. */
  constructor(bits: i32) {
    this.buckets = (heap.alloc((1 << bits) + <i32>BUCKET_BYTES) + BUCKET_BYTES - 1) & ~(BUCKET_BYTES - 1);
    this.shift = 64 - bits;
  }

  // @inline
  private bucketOf(own: u64, other: u64): usize {
    const hash = (own * 0x9e3779b97f4a7c15) ^ rotl<u64>(other * 0xc2b2ae3d27d4eb4f, 32);
    return this.buckets + ((<usize>((hash * 0xd6e8feb86659fd93) >> this.shift)) & ~(BUCKET_BYTES - 1));
  }

  // @inline
  find(own: u64, other: u64): Entry | null {
    const bucket = this.bucketOf(own, other);
    const first = changetype<Entry>(bucket);
    const second = changetype<Entry>(bucket + ENTRY_BYTES);
    if (first.holds(own, other)) return first;
    return second.holds(own, other) ? second : null;
  }

  moveOf(own: u64, other: u64): i32 {
    const entry = this.find(own, other);
    return entry ? entry.move : NO_MOVE;
  }

  /** The position's entry. If it has none, it takes the less valuable of its bucket's two. */
  claim(own: u64, other: u64, priority: i32): Entry {
    const bucket = this.bucketOf(own, other);
    const first = changetype<Entry>(bucket);
    const second = changetype<Entry>(bucket + ENTRY_BYTES);
    const isFirst = first.holds(own, other) || (!second.holds(own, other) && first.worth() <= second.worth());
    const entry = isFirst ? first : second;
    if (!entry.holds(own, other)) {
      entry.own = own;
      entry.other = other;
      entry.lower = <i16>-INFINITE;
      entry.upper = <i16>INFINITE;
      entry.move = <u16>NO_MOVE;
    }
    entry.generation = generation;
    entry.priority = <u8>priority;
    return entry;
  }
}

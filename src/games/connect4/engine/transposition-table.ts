// An entry is two words, [work 4][larger half-key 28] and [score 6][kind 2][age 3][smaller half-key 21]. The whole
// key is kept, so one position is never taken for another, and a position shares its entry with its mirror image.
const ENTRY = 2;
const BUCKET = 2 * ENTRY;
const LARGER_KEY = (1 << 28) - 1;
const SMALLER_KEY = (1 << 21) - 1;
const ONE_AGE = 1 << 21;
const AGE = 7 * ONE_AGE;
const LOWER = 1 << 24;
const UPPER = 1 << 25;
const MOST_WORK = 15;
const REGION_BITS = 5;

// What `TranspositionTable.find` gives is read with these. It is neither kind of bound if nothing is known.
export const isLowerBound = (found: number): boolean => (found & LOWER) !== 0;
export const isUpperBound = (found: number): boolean => (found & UPPER) !== 0;
export const scoreIn = (found: number): number => found >> 26;

const bucketIn = (region: number, larger: number, smaller: number): number =>
  (region ^ (Math.imul(larger + smaller, 0x9e3779b1) >>> (32 - REGION_BITS))) * BUCKET;

/**
 * The solver's transposition table. Each bucket keeps the bound that took most work, and the newest.
 * The key of a half is the mover's discs plus the filled cells.
 */
export class TranspositionTable {
  readonly #words: Int32Array;
  readonly #shift: number;
  #age = 0;

  /** Takes 2 ** `bits` entries of 8 bytes. */
  constructor(bits: number) {
    this.#words = new Int32Array(ENTRY << bits);
    this.#shift = 33 - bits;
  }

  clear(): void {
    this.#words.fill(0);
  }

  /** Lets the hard-won bounds of earlier searches be replaced. */
  startSearch(): void {
    this.#age = (this.#age + ONE_AGE) & AGE;
  }

  /**
   * The few buckets for positions where the mover has these discs. All the moves from one position lead to the same
   * region, so that looking them up touches one page of memory, and not seven.
   */
  regionOf(ownLeft: number, ownRight: number): number {
    const mixed =
      Math.imul(Math.max(ownLeft, ownRight), 0x9e3779b1) ^ Math.imul(Math.min(ownLeft, ownRight), 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> this.#shift;
  }

  find(region: number, leftKey: number, rightKey: number): number {
    const larger = Math.max(leftKey, rightKey);
    const smaller = Math.min(leftKey, rightKey) & SMALLER_KEY;
    const first = bucketIn(region, larger, smaller);
    if (this.#holds(first, larger, smaller)) return this.#words[first + 1];
    return this.#holds(first + ENTRY, larger, smaller) ? this.#words[first + ENTRY + 1] : 0;
  }

  store(region: number, leftKey: number, rightKey: number, score: number, isLower: boolean, nodes: number): void {
    const larger = Math.max(leftKey, rightKey);
    const smaller = Math.min(leftKey, rightKey) & SMALLER_KEY;
    const words = this.#words;
    const first = bucketIn(region, larger, smaller);
    const work = Math.min(MOST_WORK, (33 - Math.clz32(nodes)) >> 1);
    const isStale = (words[first + 1] & AGE) !== this.#age;
    const entry = isStale || work >= words[first] >>> 28 || this.#holds(first, larger, smaller) ? first : first + ENTRY;
    words[entry] = (work << 28) | larger;
    words[entry + 1] = (score << 26) | (isLower ? LOWER : UPPER) | this.#age | smaller;
  }

  #holds(entry: number, larger: number, smaller: number): boolean {
    return (this.#words[entry] & LARGER_KEY) === larger && (this.#words[entry + 1] & SMALLER_KEY) === smaller;
  }
}

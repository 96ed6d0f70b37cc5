// An entry is two words, [work 4][larger half-key 28] and [score 6][kind 2][column 3][smaller half-key 21]. The whole key
// is kept, so one position is never taken for another, and a position shares its entry with its mirror image.
const ENTRY = 2;
const BUCKET = 2 * ENTRY;
const LARGER_KEY = (1 << 28) - 1;
const SMALLER_KEY = (1 << 21) - 1;
const LOWER = 1 << 24;
const UPPER = 1 << 25;
const MOST_WORK = 15;

// What `BoundTable.find` gives is 0 if nothing is known, and is read with these.
export const isLowerBound = (found: number): boolean => (found & LOWER) !== 0;
export const isUpperBound = (found: number): boolean => (found & UPPER) !== 0;
export const scoreIn = (found: number): number => found >> 26;

/** The solver's transposition table. Each bucket keeps the bound that took most work, and the newest. */
export class BoundTable {
  readonly #words: Int32Array;
  readonly #shift: number;

  /** Takes 2 ** `bits` entries of 8 bytes. */
  constructor(bits: number) {
    this.#words = new Int32Array(ENTRY << bits);
    this.#shift = 33 - bits;
  }

  clear(): void {
    this.#words.fill(0);
  }

  /** The key of a half is its own discs plus its filled cells. */
  find(leftKey: number, rightKey: number): number {
    const larger = Math.max(leftKey, rightKey);
    const smaller = Math.min(leftKey, rightKey) & SMALLER_KEY;
    const words = this.#words;
    const first = this.#bucketOf(larger, smaller);
    if ((words[first] & LARGER_KEY) === larger && (words[first + 1] & SMALLER_KEY) === smaller) return words[first + 1];
    if ((words[first + 2] & LARGER_KEY) === larger && (words[first + 3] & SMALLER_KEY) === smaller)
      return words[first + 3];
    return 0;
  }

  store(leftKey: number, rightKey: number, score: number, isLower: boolean, nodes: number): void {
    const larger = Math.max(leftKey, rightKey);
    const smaller = Math.min(leftKey, rightKey) & SMALLER_KEY;
    const words = this.#words;
    const first = this.#bucketOf(larger, smaller);
    const work = Math.min(MOST_WORK, 32 - Math.clz32(nodes));
    const isSame = (words[first] & LARGER_KEY) === larger && (words[first + 1] & SMALLER_KEY) === smaller;
    const entry = isSame || work >= words[first] >>> 28 ? first : first + ENTRY;
    words[entry] = (work << 28) | larger;
    words[entry + 1] = (score << 26) | (isLower ? LOWER : UPPER) | smaller;
  }

  #bucketOf(larger: number, smaller: number): number {
    const mixed = Math.imul(larger, 0x9e3779b1) ^ Math.imul(smaller, 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> this.#shift) * BUCKET;
  }
}

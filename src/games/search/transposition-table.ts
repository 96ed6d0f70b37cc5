export const NO_MOVE = -1;

/** What a stored value says of the true one. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACTLY = AT_LEAST | AT_MOST;

// An entry is four 32-bit words: two of hash, the value, and the details packed as [age 7][move 15][depth 8][bound 2].
const ENTRY = 4;
const BUCKET = 2 * ENTRY;
const VALUE = 2;
const DETAILS = 3;
const AGES = 127;

/** A transposition table. Each bucket keeps its deepest recent entry and its newest. */
export class TranspositionTable {
  readonly #words: Int32Array;
  readonly #bucketMask: number;
  #age = 0;

  /** Takes 2 ** `bits` entries of 16 bytes. */
  constructor(bits: number) {
    this.#words = new Int32Array(ENTRY << bits);
    this.#bucketMask = (1 << (bits - 1)) - 1;
  }

  clear(): void {
    this.#words.fill(0);
  }

  /** Lets the deep entries of earlier searches be replaced. */
  startSearch(): void {
    this.#age = (this.#age + 1) & AGES;
  }

  /** The entry of a position, or -1. It holds until the next `store`. */
  find(hashLow: number, hashHigh: number): number {
    const words = this.#words;
    const first = (hashLow & this.#bucketMask) * BUCKET;
    for (let entry = first; entry < first + BUCKET; entry += ENTRY) {
      if (words[entry] === hashLow && words[entry + 1] === hashHigh && words[entry + DETAILS] !== 0) return entry;
    }
    return -1;
  }

  valueAt(entry: number): number {
    return this.#words[entry + VALUE];
  }

  boundAt(entry: number): number {
    return this.#words[entry + DETAILS] & EXACTLY;
  }

  depthAt(entry: number): number {
    return (this.#words[entry + DETAILS] >>> 2) & 0xff;
  }

  moveAt(entry: number): number {
    return ((this.#words[entry + DETAILS] >>> 10) & 0x7fff) - 1;
  }

  store(hashLow: number, hashHigh: number, depth: number, value: number, bound: number, move: number): void {
    const words = this.#words;
    const first = (hashLow & this.#bucketMask) * BUCKET;
    const isSame = words[first] === hashLow && words[first + 1] === hashHigh;
    const isStale = words[first + DETAILS] >>> 25 !== this.#age;
    const entry = isSame || isStale || depth >= this.depthAt(first) ? first : first + ENTRY;
    words[entry] = hashLow;
    words[entry + 1] = hashHigh;
    words[entry + VALUE] = value;
    words[entry + DETAILS] = (this.#age << 25) | ((move + 1) << 10) | (depth << 2) | bound;
  }
}

/**
 * Folds `value` into a 32-bit hash, with the finaliser of MurmurHash3.
 * Saved games and game codes replay through this file, so its numbers must never change.
 */
export function mix(hash: number, value: number): number {
  let bits = (Math.imul(hash, 0x9e3779b1) + value + 0x7f4a7c15) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A seeded source of random numbers: the same seed gives the same numbers on every computer. */
export class Random {
  readonly #key: number;
  #drawn = 0;

  constructor(seed: number) {
    this.#key = mix(seed, 0);
  }

  uint32(): number {
    return mix(this.#key, this.#drawn++);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return this.uint32() / 2 ** 32;
  }

  /** A whole number from 0 up to, but never, `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}

export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Folds a word into a hash. Each of a position's two hashes has its own odd `factor`. */
export function stir(hash: number, word: number, factor: number): number {
  const product = Math.imul(hash ^ word, factor);
  return product ^ (product >>> 15);
}

export const LOW_FACTOR = 0x2c1b3c6d;
export const HIGH_FACTOR = 0x297a2d39;

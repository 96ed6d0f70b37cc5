/** The multipliers that make the two halves of a key. */
export const LOW_HALF = 0x9e3779b1 | 0;
export const HIGH_HALF = 0x85ebca6b | 0;

/** Folds a word into one half of a key. Two rounds, since the words of neighbouring positions differ in few bits. */
export function fold(hash: number, word: number, half: number): number {
  const bits = Math.imul(hash ^ word, half);
  const mixed = Math.imul(bits ^ (bits >>> 15), half);
  return mixed ^ (mixed >>> 16);
}

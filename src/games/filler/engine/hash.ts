/** Two independent ways to fold a word into a hash, for the two halves of a table's key. */
export function foldLow(hash: number, word: number): number {
  const bits = Math.imul(hash ^ word, 0x9e3779b1);
  return bits ^ (bits >>> 15);
}

export function foldHigh(hash: number, word: number): number {
  const bits = Math.imul((hash + word) | 0, 0x85ebca6b);
  return bits ^ (bits >>> 13);
}

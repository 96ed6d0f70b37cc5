export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Where `own` can place along one line. It may include the bit just past the line's end. */
export function placementsInLine(own: number, other: number): number {
  let reached = (other & (own << 1)) + other;
  for (let run = other & (own >> 1); run !== 0; run = (run >> 1) & other) reached |= run >> 1;
  return reached & ~(own | other);
}

/** The discs of one line that `own` flips by placing on the bit `placed`. */
export function flipsInLine(own: number, other: number, placed: number): number {
  const above = (other + (placed << 1)) & ~other & own;
  let below = placed >> 1;
  while ((below & other) !== 0) below >>= 1;
  return (above === 0 ? 0 : above - (placed << 1)) | ((below & own) === 0 ? 0 : placed - (below << 1));
}

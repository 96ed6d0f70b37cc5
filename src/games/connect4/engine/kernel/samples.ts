// The latest searches that the network could have foreseen, which its training reads.

/** More than are made between two reports of nodes. */
export const SAMPLE_SLOTS: i32 = 8192;
/** A ring. A sample is four words: `own`, `filled`, the target, and the nodes, negated if the target was missed. */
export const SAMPLES = memory.data(SAMPLE_SLOTS * 32, 8);
export let nextSample: i32 = 0;

// @inline
export function recordSample(own: u64, filled: u64, target: i32, isMet: bool, nodes: i32): void {
  const sample = SAMPLES + 32 * nextSample;
  store<u64>(sample, own);
  store<u64>(sample, filled, 8);
  store<i64>(sample, target, 16);
  store<i64>(sample, isMet ? nodes : -nodes, 24);
  nextSample = (nextSample + 1) % SAMPLE_SLOTS;
}

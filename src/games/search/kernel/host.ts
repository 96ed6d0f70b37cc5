/** The host's side of `loadKernel`. It stops a search by throwing, which unwinds the kernel's calls too. */
declare function spend(nodes: i32): void;

/** A call to the host is slow beside a node of search, so nodes are reported in batches. */
const BATCH: i32 = 4096;

let unreported: i32 = 0;

/** Every exported search ends with this, so that the count is exact and the next search starts from nothing. */
export function reportNodes(): void {
  const nodes = unreported;
  unreported = 0;
  spend(nodes);
}

/** Call once a node, at a point where the search may be abandoned. */
// @inline
export function countNode(): void {
  if (++unreported === BATCH) reportNodes();
}

import { Deadline } from '../../src/games/search/deadline.ts';

/** A deadline whose clock ticks once each time it is read, so that a search stops at the same node on every run. */
export function deadlineAfter(readings: number): Deadline {
  let now = 0;
  return new Deadline(readings, undefined, () => now++);
}

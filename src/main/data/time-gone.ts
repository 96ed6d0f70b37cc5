import { DAY_MS } from '../../base/days.ts';

/** A longer step is likely a mistyped year, however many of them there are. */
const LONGEST_STEP_MS = 180 * DAY_MS;

/** How long a user has been deleted, by a clock that may be wrong. */
export interface TimeGone {
  /** What has surely passed. */
  readonly goneMs: number;
  /** The longest step that the clock has taken between two looks. It may have been a correction, so it is left out. */
  readonly doubtedMs: number;
  readonly countedAt: number;
}

export function timeGoneAt({ goneMs, doubtedMs, countedAt }: TimeGone, now: number): TimeGone {
  const stepMs = now - countedAt;
  // A clock that has gone back will be put forward again.
  if (stepMs < 0) return { goneMs, doubtedMs: 0, countedAt: now };
  if (stepMs > LONGEST_STEP_MS) return { goneMs, doubtedMs, countedAt: now };
  return { goneMs: goneMs + Math.min(stepMs, doubtedMs), doubtedMs: Math.max(stepMs, doubtedMs), countedAt: now };
}

import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

/** All that differs from one run to the next. The services are given it, so that a test can give its own. */
export interface Surroundings {
  /** Milliseconds since 1970. */
  readonly wallClock: () => number;
  /** For a deal, a draw of lots, or the computer's choice between equal moves. Never for a secret. */
  readonly randomSeed: () => number;
  /** Waits, so that people can follow a move. */
  readonly pause: (ms: number) => Promise<void>;
}

/** The real ones, but for any that `fixed` names. It is read at each use, so a test can move the date as it goes. */
export const surroundings = (fixed: Readonly<Record<string, string | undefined>>): Surroundings => ({
  wallClock: () => Number(fixed.PARLOUR_TEST_TIME ?? Date.now()),
  randomSeed: () => Number(fixed.PARLOUR_TEST_SEED ?? randomInt(2 ** 32)),
  pause: (ms) => setTimeout(Number(fixed.PARLOUR_TEST_PAUSE_MS ?? ms)),
});

/** Thrown out of a search whose deadline has passed. */
export class OutOfTime extends Error {
  constructor() {
    super('Time ran out.');
  }
}

/** When a search must stop. Tests pass a clock of their own, to be the same on every run. */
export class Deadline {
  readonly #end: number;
  readonly #now: () => number;
  readonly #isCancelled: () => boolean;

  constructor(ms: number, isCancelled: () => boolean = () => false, now: () => number = () => performance.now()) {
    this.#end = now() + ms;
    this.#now = now;
    this.#isCancelled = isCancelled;
  }

  remainingMs(): number {
    return this.#isCancelled() ? 0 : Math.max(0, this.#end - this.#now());
  }

  hasPassed(): boolean {
    return this.remainingMs() === 0;
  }

  /** Reading the clock is slow beside a node of search, so hot loops call this only every so many nodes. */
  check(): void {
    if (this.hasPassed()) throw new OutOfTime();
  }

  /** An earlier deadline, after `fraction` of the time that is left. */
  share(fraction: number): Deadline {
    return new Deadline(this.remainingMs() * fraction, this.#isCancelled, this.#now);
  }
}

/** What `search` finds, or null if its time runs out first. */
export function unlessOutOfTime<Found>(search: () => Found): Found | null {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfTime) return null;
    throw error;
  }
}

/** Thrown out of a search whose deadline has passed. */
export class OutOfTime extends Error {
  constructor() {
    super('Time ran out.');
  }
}

/** What a millisecond is worth in a budget of nodes, for an engine that plans by the time that it has. */
const NODES_PER_MS = 1024;

/** When a search must stop: after some time, or after some number of nodes. */
export class Deadline {
  readonly #end: number;
  readonly #now: () => number;
  readonly #isCancelled: () => boolean;
  readonly #onNodes: (nodes: number) => void;

  constructor(
    ms: number,
    isCancelled: () => boolean = () => false,
    now: () => number = () => performance.now(),
    onNodes: (nodes: number) => void = () => {},
  ) {
    this.#end = now() + ms;
    this.#now = now;
    this.#isCancelled = isCancelled;
    this.#onNodes = onNodes;
  }

  /** Its clock moves only as nodes are spent, so a new engine gives the same answer on every run and computer. */
  static afterNodes(budget: number, isCancelled?: () => boolean): Deadline {
    let spent = 0;
    return new Deadline(
      budget / NODES_PER_MS,
      isCancelled,
      () => spent / NODES_PER_MS,
      (nodes) => (spent += nodes),
    );
  }

  remainingMs(): number {
    return this.#isCancelled() ? 0 : Math.max(0, this.#end - this.#now());
  }

  hasPassed(): boolean {
    return this.remainingMs() === 0;
  }

  check(): void {
    if (this.hasPassed()) throw new OutOfTime();
  }

  /** Reports the nodes searched since the last call, and checks. Reading a clock is slow, so searches do it in batches. */
  spend(nodes: number): void {
    this.#onNodes(nodes);
    this.check();
  }

  /** An earlier deadline, after `fraction` of what is left. What is spent against it counts against this one too. */
  share(fraction: number): Deadline {
    return new Deadline(this.remainingMs() * fraction, this.#isCancelled, this.#now, this.#onNodes);
  }

  /** A deadline that is cancelled with this one, but counts `budget` nodes and looks at no clock. */
  inNodes(budget: number): Deadline {
    return Deadline.afterNodes(budget, this.#isCancelled);
  }

  /** Like `share`, but after `ms` at most. */
  within(ms: number): Deadline {
    return new Deadline(Math.min(this.remainingMs(), ms), this.#isCancelled, this.#now, this.#onNodes);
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

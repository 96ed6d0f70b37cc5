import { forEachSeat, type Pair, type Seat } from '../../games/seats.ts';

export interface ClockReading {
  readonly spentMs: Pair<number>;
  readonly running: Seat | null;
}

/** A chess clock that counts up. `now` must be monotonic. */
export class Clock {
  readonly #now: () => number;
  #banked: Pair<number>;
  #running: Seat | null = null;
  #since = 0;

  constructor(spentMs: Pair<number>, now: () => number) {
    this.#banked = spentMs;
    this.#now = now;
  }

  read(): ClockReading {
    const elapsed = Math.round(this.#now() - this.#since);
    const spentMs = forEachSeat((seat) => this.#banked[seat] + (seat === this.#running ? elapsed : 0));
    return { spentMs, running: this.#running };
  }

  /** Runs `seat`'s time, or nobody's, on from the totals in `spentMs`. */
  set(spentMs: Pair<number>, seat: Seat | null): void {
    this.#banked = spentMs;
    this.#running = seat;
    this.#since = this.#now();
  }
}

import { Listeners } from '../../base/listeners.ts';
import type { Match } from '../../features/play/match.ts';
import type { MatchSession } from './match-session.ts';

const BEAT_MS = 1000;
/** A longer silence between beats means that the computer slept. */
const LONGEST_GAP_MS = 5000;
const BEATS_BETWEEN_SAVES = 3;

/** Null while no clock runs. */
function untilNextBeat(match: Match | null): number | null {
  const [running, countdown] = [match?.clock.running ?? null, match?.countdown];
  if (running === null) return null;
  return Math.min(BEAT_MS, countdown ? countdown.standsMs + countdown.leftMs[running] : Infinity);
}

/**
 * Monotonic time that leaves out system sleep. On Windows the monotonic clock runs on through sleep, and the event that
 * announces sleep may come late or never, so a heartbeat notices the gap instead.
 */
export class Timekeeper {
  /** Told each second while a clock runs. */
  readonly beats = new Listeners();
  readonly #monotonic: () => number;
  readonly #wait: (ms: number) => Promise<void>;
  #lastReading: number;
  #awakeMs = 0;
  #isBeating = false;

  constructor(monotonic: () => number, wait: (ms: number) => Promise<void>) {
    this.#monotonic = monotonic;
    this.#wait = wait;
    this.#lastReading = monotonic();
  }

  now(): number {
    const reading = this.#monotonic();
    if (reading - this.#lastReading <= LONGEST_GAP_MS) this.#awakeMs += reading - this.#lastReading;
    this.#lastReading = reading;
    return this.#awakeMs;
  }

  /** Beats for as long as a clock runs on `session`. */
  follow(session: MatchSession): void {
    session.changes.add(() => this.#isBeating || void this.#beat(session));
  }

  /** Saves the clock often, so that a crash gives back little time, and ends a timed game as its time runs out. */
  async #beat(session: MatchSession): Promise<void> {
    this.#isBeating = true;
    for (let beats = 1, ms; (ms = untilNextBeat(session.match)) !== null; beats++) {
      await this.#wait(ms);
      this.now();
      session.endIfOutOfTime();
      if (beats % BEATS_BETWEEN_SAVES === 0) session.saveClock();
      this.beats.tell();
    }
    this.#isBeating = false;
  }
}

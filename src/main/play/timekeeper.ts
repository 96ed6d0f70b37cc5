import { Listeners } from '../../base/listeners.ts';
import type { MatchSession } from './match-session.ts';

const BEAT_MS = 1000;
/** A longer silence between beats means that the computer slept. */
const LONGEST_GAP_MS = 5000;
const BEATS_BETWEEN_SAVES = 3;

/**
 * Monotonic time that leaves out system sleep. On Windows the monotonic clock runs on through sleep, and the event that
 * announces sleep may come late or never, so a heartbeat notices the gap instead.
 */
export class Timekeeper {
  /** Told each second while a clock runs. */
  readonly beats = new Listeners();
  readonly #monotonic: () => number;
  #lastReading: number;
  #awakeMs = 0;
  #flagFall: NodeJS.Timeout | undefined;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(monotonic: () => number) {
    this.#monotonic = monotonic;
    this.#lastReading = monotonic();
  }

  now(): number {
    const reading = this.#monotonic();
    if (reading - this.#lastReading <= LONGEST_GAP_MS) this.#awakeMs += reading - this.#lastReading;
    this.#lastReading = reading;
    return this.#awakeMs;
  }

  /**
   * Beats for as long as a clock runs on `session`, and saves that clock often, so that a crash gives back little time.
   * Ends a timed game at the moment that its time runs out.
   */
  follow(session: MatchSession): void {
    let beats = 0;
    const beat = (): void => {
      this.now();
      if (++beats % BEATS_BETWEEN_SAVES === 0) session.saveClock();
      this.beats.tell();
    };
    session.changes.add(() => {
      this.#awaitFlagFall(session);
      if ((session.match?.clock.running ?? null) !== null) this.#heartbeat ??= setInterval(beat, BEAT_MS);
      else {
        clearInterval(this.#heartbeat);
        this.#heartbeat = undefined;
      }
    });
  }

  /** A timer may count sleep, and so fire early. Then it is set again. */
  #awaitFlagFall(session: MatchSession): void {
    clearTimeout(this.#flagFall);
    const [running, countdown] = [session.match?.clock.running ?? null, session.match?.countdown];
    if (running === null || !countdown) return;
    this.#flagFall = setTimeout(() => {
      session.endIfOutOfTime();
      this.#awaitFlagFall(session);
    }, countdown.standsMs + countdown.leftMs[running]);
  }
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { forEachSeat, type Pair, type Seat } from '../../games/seats.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { looks } from '../boards/registry.ts';
import type { Gain } from '../boards/script.ts';
import type { Mood } from '../ui/faces/robots.ts';
import { paced } from '../ui/motion.ts';
import { onNextAction } from '../ui/next-action.ts';
import { match } from './match.ts';
import { FLIGHT_MS } from './flying-points.ts';

/** The last position stays alone for this long before the result joins it. */
const HUSH_MS = 250;

/** Holds back the scores and the result until the board has shown their cause. Main's view is always ahead of it. */
export class Suspense implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #launch: (gain: Gain) => void;
  readonly #waits = new Set<Animation>();
  readonly #owed = new Set<Gain>();
  #seen: MatchView | null = null;
  /** Who has just lost points. It lasts until the other side moves again. */
  #bombed: Seat | null = null;

  /** `launch` sends points on their way to the score. */
  constructor(host: ReactiveControllerHost, launch: (gain: Gain) => void) {
    this.#host = host;
    this.#launch = launch;
    host.addController(this);
  }

  /** Whether all that has happened has been shown. */
  get isOver(): boolean {
    return this.#waits.size === 0;
  }

  scoresOf({ scores }: MatchView): Pair<number> {
    const owedTo = (seat: Seat): Gain[] => [...this.#owed].filter((gain) => gain.seat === seat);
    return forEachSeat((seat) => owedTo(seat).reduce((score, { points }) => score - points, scores[seat]));
  }

  moodOf({ ending }: MatchView, seat: Seat): Mood | undefined {
    if (ending && this.isOver && ending.winner !== 'draw') return ending.winner === seat ? 'won' : 'lost';
    return this.#bombed === seat ? 'bombed' : undefined;
  }

  hostUpdate(): void {
    const [old, view] = [this.#seen?.position, match.value];
    const isSameGame = this.#seen?.savedId === view?.savedId;
    this.#seen = view;
    const step = view?.position?.lastStep;
    const movesSince = old && step && isSameGame ? view.history.length - old.ply : NaN;
    if (movesSince === 0) return;
    if (movesSince !== 1 || step?.seat !== this.#bombed) this.#bombed = null;
    if (!step || movesSince !== 1) return this.#end();

    const { ms, gains } = looks[view.gameId].scriptOf(step);
    const loss = gains.find(({ points }) => points < 0);
    if (paced(1) === 0) {
      this.#bombed = loss?.seat ?? this.#bombed;
      return this.#end();
    }
    if (loss) this.#after(loss.atMs, () => (this.#bombed = loss.seat));
    for (const gain of gains) {
      this.#owed.add(gain);
      this.#after(gain.atMs, () => this.#launch(gain));
      this.#after(gain.atMs + FLIGHT_MS, () => this.#owed.delete(gain));
    }
    if (!view.ending) return;
    this.#after(Math.max(ms, ...gains.map(({ atMs }) => atMs + FLIGHT_MS)) + HUSH_MS);
    // Nobody has to sit through it. The click that made the move may have a second half, so that comes first.
    this.#after(HUSH_MS * 2, () => onNextAction(() => this.#seen === view && this.#end()));
  }

  hostDisconnected(): void {
    this.#end();
  }

  /** An animation of nothing is a timer that keeps step with those on the board. While it is delayed, it asks for no frames. */
  #after(ms: number, act?: () => void): void {
    const wait = new Animation(new KeyframeEffect(null, null, { delay: paced(ms) }));
    wait.addEventListener('finish', () => {
      if (!this.#waits.delete(wait)) return;
      act?.();
      this.#host.requestUpdate();
    });
    this.#waits.add(wait);
    wait.play();
  }

  #end(): void {
    this.#waits.clear();
    this.#owed.clear();
    this.#host.requestUpdate();
  }
}

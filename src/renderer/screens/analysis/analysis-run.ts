import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Message } from '../../../base/message.ts';
import { type Analysis, areAllExact } from '../../../core/coach/analysis.ts';
import type { SharedGame } from '../../../core/codes.ts';
import { LONGEST_ANALYSIS_MS } from '../../../shared/calls/coach.ts';
import { attempt, bridge } from '../../bridge.ts';
import { notify } from '../../state/notices.ts';

/** Each look is longer than the last, so that values show at once and then settle. */
const LOOKS_MS = [80, 800, LONGEST_ANALYSIS_MS];

/** Keeps the engine on the position that shows. Leaving the screen stops it. */
export class AnalysisRun implements ReactiveController {
  analysis: Analysis | null = null;
  isThinking = false;
  /** The name of the ranked game for whose sake there is no analysis. */
  withheldFor: Message | null = null;
  readonly #host: ReactiveControllerHost;
  #latest = 0;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** Forgets the last position. */
  clear(): void {
    this.stop();
    this.analysis = null;
    this.withheldFor = null;
  }

  stop(): void {
    if (this.isThinking) void attempt('stopCoach');
    this.#latest++;
    this.isThinking = false;
    this.#host.requestUpdate();
  }

  /** Values the moves at the end of `game`. */
  async start(game: SharedGame, unranks = false): Promise<void> {
    this.clear();
    const run = this.#latest;
    this.isThinking = true;
    for (const ms of LOOKS_MS) {
      const reply = await bridge.call('analyse', { game, ms, unranks });
      if (run !== this.#latest) return;
      if (!reply.ok) notify(reply.error);
      else if (reply.value.kind === 'withheld') this.withheldFor = reply.value.rankedGame;
      if (!reply.ok || reply.value.kind !== 'answer') break;
      this.analysis = reply.value.answer;
      this.#host.requestUpdate();
      if (areAllExact(this.analysis.values)) break;
    }
    this.isThinking = false;
    this.#host.requestUpdate();
  }
}

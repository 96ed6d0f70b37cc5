import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Message } from '../../../base/message.ts';
import type { Analysis } from '../../../core/coach/analysis.ts';
import type { SharedGame } from '../../../core/codes.ts';
import { type AnalysisNews, LONGEST_ANALYSIS_MS } from '../../../shared/calls/coach.ts';
import { attempt, bridge } from '../../bridge.ts';
import { showRefusal } from '../../state/notices.ts';
import { newTicket } from '../study/tickets.ts';

/** Keeps the engine on the position that shows. Leaving the screen stops it. */
export class AnalysisRun implements ReactiveController {
  analysis: Analysis | null = null;
  isThinking = false;
  /** The name of the ranked game for whose sake there is no analysis. */
  withheldFor: Message | null = null;
  readonly #host: ReactiveControllerHost;
  #ticket = 0;
  #stopListening: (() => void) | undefined;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    this.#stopListening = bridge.on('analysisDeepened', (news) => this.#hear(news));
  }

  hostDisconnected(): void {
    this.#stopListening?.();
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
    this.#ticket = 0;
    this.isThinking = false;
    this.#host.requestUpdate();
  }

  /** Values the moves at the end of `game`. */
  async start(game: SharedGame, unranks = false): Promise<void> {
    this.clear();
    const ticket = (this.#ticket = newTicket());
    this.isThinking = true;
    const reply = await bridge.call('analyse', { game, ms: LONGEST_ANALYSIS_MS, ticket, unranks });
    if (ticket !== this.#ticket) return;
    if (!reply.ok) showRefusal(reply.error);
    else if (reply.value.kind === 'withheld') this.withheldFor = reply.value.rankedGame;
    else if (reply.value.kind === 'answer') this.analysis = reply.value.answer;
    this.isThinking = false;
    this.#host.requestUpdate();
  }

  #hear({ ticket, ...analysis }: AnalysisNews): void {
    // The answer can overtake the last news, which must not then replace it.
    if (ticket !== this.#ticket || !this.isThinking) return;
    this.analysis = analysis;
    this.#host.requestUpdate();
  }
}

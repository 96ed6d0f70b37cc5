import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Message } from '../../../base/message.ts';
import type { Analysis } from '../../../features/coach/analysis.ts';
import type { SharedGame } from '../../../features/sharing/codes.ts';
import { type AnalysisNews, LONGEST_ANALYSIS_MS } from '../../../features/coach/calls.ts';
import { attempt, bridge } from '../../bridge.ts';
import { LatestWork } from '../../studies/latest-work.ts';

/** Keeps the engine on the position that shows. Leaving the screen stops it. */
export class AnalysisRun implements ReactiveController {
  analysis: Analysis | null = null;
  /** Why there is no analysis, such as that it would help in a ranked game. */
  refusal: Message | null = null;
  readonly #host: ReactiveControllerHost;
  readonly #work = new LatestWork();
  #stopListening: (() => void) | undefined;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  get isThinking(): boolean {
    return this.#work.isRunning;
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
    this.refusal = null;
  }

  stop(): void {
    if (this.isThinking) void attempt('stopCoach');
    this.#work.abandon();
    this.#host.requestUpdate();
  }

  /** Values the moves at the end of `game`. */
  async start(game: SharedGame): Promise<void> {
    this.clear();
    const reply = await this.#work.run((ticket) => bridge.call('analyse', { game, ms: LONGEST_ANALYSIS_MS, ticket }));
    if (!reply) return;
    if (!reply.ok) this.refusal = reply.error;
    else if (reply.value.kind === 'answer') this.analysis = reply.value.answer;
    this.#host.requestUpdate();
  }

  #hear({ ticket, ...analysis }: AnalysisNews): void {
    if (!this.#work.awaits(ticket)) return;
    this.analysis = analysis;
    this.#host.requestUpdate();
  }
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Message } from '../../../base/message.ts';
import type { Analysis } from '../../../features/coach/analysis.ts';
import type { SharedGame } from '../../../features/sharing/codes.ts';
import { type AnalysisNews, LONGEST_ANALYSIS_MS } from '../../../features/coach/calls.ts';
import { attempt, bridge } from '../../bridge.ts';
import { LatestWork } from '../../studies/latest-work.ts';

/** Keeps the engine on the position that shows. Leaving the screen stops it, and it rests while the window is hidden. */
export class AnalysisRun implements ReactiveController {
  analysis: Analysis | null = null;
  depth = 0;
  /** Why there is no analysis, such as that it would help in a ranked game. */
  refusal: Message | null = null;
  readonly #host: ReactiveControllerHost;
  readonly #work = new LatestWork();
  #stopListening: (() => void) | undefined;
  #game: SharedGame | null = null;
  /** Whether it was the window's hiding that stopped it. */
  #isResting = false;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  get isThinking(): boolean {
    return this.#work.isRunning;
  }

  hostConnected(): void {
    this.#stopListening = bridge.on('analysisDeepened', (news) => this.#hear(news));
    document.addEventListener('visibilitychange', this.#followWindow);
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    document.removeEventListener('visibilitychange', this.#followWindow);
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
    this.#isResting = false;
    this.#work.abandon();
    this.#host.requestUpdate();
  }

  /** Values the moves at the end of `game`. */
  async start(game: SharedGame): Promise<void> {
    this.clear();
    this.#game = game;
    this.#isResting = document.hidden;
    if (this.#isResting) return;
    const reply = await this.#work.run((ticket) => bridge.call('analyse', { game, ms: LONGEST_ANALYSIS_MS, ticket }));
    if (!reply) return;
    if (!reply.ok) this.refusal = reply.error;
    else if (reply.value.kind === 'answer') this.analysis = reply.value.answer;
    this.#host.requestUpdate();
  }

  readonly #followWindow = (): void => {
    if (this.#isResting && this.#game) void this.start(this.#game);
    else if (document.hidden && this.isThinking) {
      this.stop();
      this.#isResting = true;
    }
  };

  #hear({ ticket, depth, ...analysis }: AnalysisNews): void {
    if (!this.#work.awaits(ticket)) return;
    this.analysis = analysis;
    this.depth = depth;
    this.#host.requestUpdate();
  }
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { mainGameOf } from '../../../features/studies/annotated-game.ts';
import type { Review } from '../../../features/coach/review.ts';
import type { ReviewNews } from '../../../features/coach/calls.ts';
import { attempt, bridge } from '../../bridge.ts';
import { showRefusal } from '../../ui/notices.ts';
import { LatestWork } from '../../studies/latest-work.ts';
import type { Study } from '../../studies/study.ts';

export type ReviewStatus = { readonly kind: 'idle' | 'done' } | { readonly kind: 'running'; readonly fraction: number };

/** A review as it grows in main, until it is whole and goes to its study. Leaving the screen cancels it. */
export class ReviewRun implements ReactiveController {
  moves: Review = [];
  status: ReviewStatus = { kind: 'idle' };
  readonly #host: ReactiveControllerHost;
  readonly #work = new LatestWork();
  #stopListening: (() => void) | undefined;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    this.#stopListening = bridge.on('reviewProgressed', (news) => this.#hear(news));
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.cancel();
  }

  async start(study: Study): Promise<void> {
    const { annotated, origin, lineToReview } = study;
    const game = origin.finished?.savedId ?? mainGameOf(annotated);
    this.#show({ kind: 'running', fraction: 0 }, []);
    const reply = await this.#work.run((ticket) =>
      bridge.call('review', { game, startPly: annotated.startPly, ticket }),
    );
    if (!reply) return;
    if (!reply.ok) showRefusal(reply.error);
    else if (reply.value.kind === 'answer') study.setReview(reply.value.answer, lineToReview);
    this.#show({ kind: 'idle' }, []);
  }

  cancel(): void {
    if (!this.#work.isRunning) return;
    this.#work.abandon();
    this.#show({ kind: 'idle' }, []);
    void attempt('stopCoach');
  }

  #hear({ ticket, judged, fraction }: ReviewNews): void {
    if (!this.#work.awaits(ticket)) return;
    const moves = [...this.moves];
    for (const [ply, move] of judged) moves[ply] = move;
    this.#show(
      { kind: 'running', fraction },
      Array.from(moves, (move) => move ?? null),
    );
  }

  #show(status: ReviewStatus, moves: Review): void {
    this.status = status;
    this.moves = moves;
    this.#host.requestUpdate();
  }
}

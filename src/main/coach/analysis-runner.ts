import type { Analysis } from '../../core/coach/analysis.ts';
import type { GameState } from '../../games/game.ts';
import type { GameId } from '../../games/registry.ts';
import type { Coached } from '../../shared/calls/coach.ts';
import type { EngineWorker } from '../ai/engine-worker.ts';

/** Long enough that stepping through a game keeps the engine's tables, short enough to give their memory back. */
const IDLE_MS = 30_000;

/** `state` must be concealed. */
export type Analyse = (gameId: GameId, state: GameState, ms: number) => Promise<Analysis>;

/** Runs the coach's work, one piece at a time, on a worker that no game waits for. */
export class AnalysisRunner {
  readonly #engineWorker: Pick<EngineWorker, 'run' | 'stop'>;
  #present = new AbortController();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(engineWorker: Pick<EngineWorker, 'run' | 'stop'>) {
    this.#engineWorker = engineWorker;
  }

  /** Cancels whatever is being done, and does `work`. */
  async run<Answer>(work: (analyse: Analyse) => Promise<Answer>): Promise<Coached<Answer>> {
    this.cancel();
    clearTimeout(this.#idleTimer);
    const { signal } = (this.#present = new AbortController());
    try {
      const answer = await work(async (gameId, state, ms) => {
        const analysis = await this.#engineWorker.run('analyse', { gameId, state }, { ms, signal });
        signal.throwIfAborted();
        return analysis;
      });
      return { kind: 'answer', answer };
    } catch (error) {
      if (signal.aborted) return { kind: 'cancelled' };
      throw error;
    } finally {
      if (this.#present.signal === signal)
        this.#idleTimer = setTimeout(() => this.#engineWorker.stop(), IDLE_MS).unref();
    }
  }

  cancel(): void {
    this.#present.abort();
  }
}

import type { Message } from '../../base/message.ts';
import type { Analysis } from '../../core/coach/analysis.ts';
import type { GameState } from '../../games/game.ts';
import type { GameId } from '../../games/registry.ts';
import type { Coached } from '../../shared/calls/coach.ts';
import { type EngineWorker, EXPLAINING_MS } from '../ai/engine-worker.ts';
import type { MoveToExplain } from '../ai/jobs.ts';

/** Long enough that stepping through a game keeps the engine's tables, short enough to give their memory back. */
const IDLE_MS = 30_000;

/** What a piece of work may ask of the engine. Every state must be concealed. */
export interface EngineCalls {
  readonly analyse: (gameId: GameId, state: GameState, ms: number) => Promise<Analysis>;
  readonly explain: (gameId: GameId, moves: readonly MoveToExplain[]) => Promise<Message[]>;
}

/** Runs the coach's work, one piece at a time, on a worker that no game waits for. */
export class AnalysisRunner {
  readonly #engineWorker: Pick<EngineWorker, 'run' | 'stop'>;
  #present = new AbortController();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(engineWorker: Pick<EngineWorker, 'run' | 'stop'>) {
    this.#engineWorker = engineWorker;
  }

  /** Cancels whatever is being done, and does `work`. */
  async run<Answer>(work: (engine: EngineCalls) => Promise<Answer>): Promise<Coached<Answer>> {
    this.cancel();
    clearTimeout(this.#idleTimer);
    const { signal } = (this.#present = new AbortController());
    const unlessCancelled = async <Output>(job: Promise<Output>): Promise<Output> => {
      const output = await job;
      signal.throwIfAborted();
      return output;
    };
    try {
      const answer = await work({
        analyse: (gameId, state, ms) =>
          unlessCancelled(this.#engineWorker.run('analyse', { gameId, state }, { ms, signal })),
        explain: (gameId, moves) =>
          unlessCancelled(this.#engineWorker.run('explain', { gameId, moves }, { ms: EXPLAINING_MS, signal })),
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

import { availableParallelism } from 'node:os';
import type { Analysis } from '../../features/coach/analysis.ts';
import type { Lesson, Teachable } from '../../features/coach/lesson.ts';
import type { Look } from '../../features/coach/reviewer.ts';
import type { GameState } from '../../games/game.ts';
import type { GameId } from '../../games/registry.ts';
import type { Coached } from '../../features/coach/calls.ts';
import { type EngineWorker, type JobLimits, LOOKING_MS } from '../workers/engine-worker.ts';

/** Long enough that stepping through a game keeps the workers, short enough to give their memory back. */
const IDLE_MS = 30_000;

/** What a piece of work may ask of the engine. Every state must be concealed. */
export interface EngineCalls {
  readonly analyse: (
    gameId: GameId,
    state: GameState,
    ms: number,
    onProgress?: JobLimits['onProgress'],
    moves?: string[],
  ) => Promise<Analysis>;
  readonly look: (gameId: GameId, look: Look) => Promise<Analysis>;
  readonly teach: (fault: Teachable) => Promise<Lesson>;
}

/** A pool, which has a size, or one worker. */
type Workers = Pick<EngineWorker, 'run' | 'stop'> & { readonly size?: number };

/** Runs the coach's work, one piece at a time, on workers that no game waits for. */
export class AnalysisRunner {
  /** How many workers share an analysis. It goes on for as long as it shows, so one core is left to everything else. */
  readonly threads: number;
  readonly #engineWorker: Workers;
  #present = new AbortController();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(engineWorker: Workers) {
    this.threads = Math.max(1, Math.min(availableParallelism() - 1, engineWorker.size ?? 1));
    this.#engineWorker = engineWorker;
  }

  /** Cancels whatever is being done, and does `work`. */
  async run<Answer>(work: (engine: EngineCalls) => Promise<Answer>): Promise<Coached<Answer>> {
    this.cancel();
    clearTimeout(this.#idleTimer);
    const present = (this.#present = new AbortController());
    const { signal } = present;
    const unlessCancelled = async <Output>(job: Promise<Output>): Promise<Output> => {
      const output = await job;
      signal.throwIfAborted();
      return output;
    };
    try {
      const answer = await work({
        analyse: (gameId, state, ms, onProgress, moves) =>
          unlessCancelled(this.#engineWorker.run('analyse', { gameId, state, moves }, { ms, signal, onProgress })),
        look: (gameId, look) =>
          unlessCancelled(this.#engineWorker.run('look', { gameId, ...look }, { ms: LOOKING_MS, signal })),
        teach: (fault) => unlessCancelled(this.#engineWorker.run('teach', fault, { ms: LOOKING_MS, signal })),
      });
      return { kind: 'answer', answer };
    } catch (error) {
      if (signal.aborted) return { kind: 'cancelled' };
      // Its other jobs are of no use now.
      present.abort();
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

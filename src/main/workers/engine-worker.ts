import type { Worker } from 'node:worker_threads';
import { SerialQueue } from '../../base/serial-queue.ts';
import type { Progress } from '../../features/coach/analysis.ts';
import type { JobInput, JobName, JobOutput, JobReply, JobRequest } from './jobs.ts';
import { Thread } from './thread.ts';
import type { served } from './worker.ts';

/** How long past its time a worker may stay silent before it counts as hung. */
const GRACE_MS = 10_000;
const ATTEMPTS = 3;

/** A look is limited in nodes. This only bounds a worker that has gone wrong, on a very slow computer. */
export const LOOKING_MS = 120_000;

export interface JobLimits {
  readonly ms: number;
  /** Aborting it stops the search, and rejects the job. */
  readonly signal: AbortSignal;
  /** Decides the job's random choices. */
  readonly seed?: number;
  readonly onProgress?: (progress: Progress) => void;
}

/** Runs jobs on one worker thread, in turn. The thread starts when first needed, and is replaced if it dies or hangs. */
export class EngineWorker {
  readonly #startWorker: () => Worker;
  readonly #onFault: (error: unknown) => void;
  readonly #queue = new SerialQueue();
  #thread: Thread<typeof served> | null = null;

  constructor(startWorker: () => Worker, onFault: (error: unknown) => void) {
    this.#startWorker = startWorker;
    this.#onFault = onFault;
  }

  run<Name extends JobName>(name: Name, input: JobInput<Name>, limits: JobLimits): Promise<JobOutput<Name>> {
    return this.#queue.run(() => this.#runWithRetries(name, input, limits)) as Promise<JobOutput<Name>>;
  }

  /** Ends the thread, and frees its tables. A later job starts another. */
  stop(): void {
    this.#thread?.stop();
  }

  async #runWithRetries(name: JobName, input: unknown, limits: JobLimits): Promise<unknown> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      limits.signal.throwIfAborted();
      const reply = await this.#ask(name, input, limits).catch((error: unknown) => {
        this.stop();
        if (!limits.signal.aborted) this.#onFault(error);
        return null;
      });
      limits.signal.throwIfAborted();
      if (reply) return reply.output;
    }
    throw new Error(`The engine failed ${ATTEMPTS} times at ${name}.`);
  }

  async #ask(name: JobName, input: unknown, limits: JobLimits): Promise<JobReply> {
    const { ms, signal, seed = 0, onProgress } = limits;
    if (!this.#thread || this.#thread.hasEnded) this.#thread = new Thread(this.#startWorker());
    const thread = this.#thread;
    const cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const cancel = (): number => Atomics.store(cancelled, 0, 1);
    const watchdog = setTimeout(() => thread.stop(new Error('The worker hung.')), ms + GRACE_MS);
    signal.addEventListener('abort', cancel);
    try {
      return await thread.run('search', { name, input, ms, seed, cancelled } satisfies JobRequest, (progress) => {
        if (!signal.aborted) onProgress?.(progress);
      });
    } finally {
      clearTimeout(watchdog);
      signal.removeEventListener('abort', cancel);
    }
  }
}

import { on } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { SerialQueue } from '../../base/serial-queue.ts';
import type { JobInput, JobName, JobOutput, JobReply, JobReport, JobRequest } from './jobs.ts';

/** How long past its time a worker may stay silent before it counts as hung. */
const GRACE_MS = 10_000;
const ATTEMPTS = 3;

/** Finding reasons takes no search. This only bounds a worker that has gone wrong. */
export const EXPLAINING_MS = 1000;

/** A look is limited in nodes. This too only bounds a worker that has gone wrong, on a very slow computer. */
export const LOOKING_MS = 120_000;

export interface JobLimits {
  readonly ms: number;
  /** Aborting it stops the search, and rejects the job. */
  readonly signal: AbortSignal;
  /** Decides the job's random choices. */
  readonly seed?: number;
  readonly onProgress?: (progress: JobReport['progress']) => void;
}

/** Runs jobs on one worker thread, in turn. The thread starts when first needed, and is replaced if it dies or hangs. */
export class EngineWorker {
  readonly #startWorker: () => Worker;
  readonly #onFault: (error: unknown) => void;
  readonly #queue = new SerialQueue();
  #worker: Worker | null = null;

  constructor(startWorker: () => Worker, onFault: (error: unknown) => void) {
    this.#startWorker = startWorker;
    this.#onFault = onFault;
  }

  run<Name extends JobName>(name: Name, input: JobInput<Name>, limits: JobLimits): Promise<JobOutput<Name>> {
    return this.#queue.run(() => this.#runWithRetries(name, input, limits)) as Promise<JobOutput<Name>>;
  }

  /** Ends the thread, and frees its tables. A later job starts another. */
  stop(): void {
    void this.#worker?.terminate();
    this.#worker = null;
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
    const worker = (this.#worker ??= this.#start());
    const cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const cancel = (): number => Atomics.store(cancelled, 0, 1);
    const lost = new AbortController();
    const onExit = (): void => lost.abort(new Error('The worker ended in the middle of a job.'));
    const watchdog = setTimeout(() => lost.abort(new Error('The worker hung.')), ms + GRACE_MS);
    signal.addEventListener('abort', cancel);
    worker.once('exit', onExit);
    try {
      worker.postMessage({ name, input, ms, seed, cancelled } satisfies JobRequest);
      const messages = on(worker, 'message', { signal: lost.signal }) as AsyncIterable<[JobReply | JobReport]>;
      for await (const [sent] of messages) {
        if (sent === null || 'output' in sent) return sent;
        if (!signal.aborted) onProgress?.(sent.progress);
      }
      return null;
    } finally {
      clearTimeout(watchdog);
      signal.removeEventListener('abort', cancel);
      worker.off('exit', onExit);
    }
  }

  #start(): Worker {
    const worker = this.#startWorker();
    // Without a listener, an error between jobs would end the app. One during a job also reaches `#ask`.
    worker.on('error', () => {});
    worker.once('exit', () => {
      if (this.#worker === worker) this.#worker = null;
    });
    return worker;
  }
}

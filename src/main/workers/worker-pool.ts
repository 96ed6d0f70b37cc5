import { availableParallelism } from 'node:os';
import type { EngineWorker, JobLimits } from './engine-worker.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

/** Each has tables of its own, so more than three would take too much memory. */
export const COACH_WORKERS = Math.min(availableParallelism(), 3);

type Member = Pick<EngineWorker, 'run' | 'stop'>;

/** Gives each job to the first worker that is free, so that the others start only when jobs come together. */
export class WorkerPool {
  readonly #workers: readonly Member[];
  readonly #busy = new Set<Member>();
  readonly #waiting: ((worker: Member) => void)[] = [];

  constructor(workers: readonly Member[]) {
    this.#workers = workers;
  }

  get size(): number {
    return this.#workers.length;
  }

  async run<Name extends JobName>(name: Name, input: JobInput<Name>, limits: JobLimits): Promise<JobOutput<Name>> {
    const free = this.#workers.find((each) => !this.#busy.has(each));
    const worker = free ?? (await new Promise<Member>((resolve) => this.#waiting.push(resolve)));
    this.#busy.add(worker);
    try {
      return await worker.run(name, input, limits);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(worker);
      else this.#busy.delete(worker);
    }
  }

  stop(): void {
    for (const worker of this.#workers) worker.stop();
  }
}

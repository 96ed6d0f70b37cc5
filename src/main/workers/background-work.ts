import { refusal } from '../../base/result.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { LOOKING_MS, type EngineWorker } from './engine-worker.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

type RunJob = <Name extends JobName>(name: Name, input: JobInput<Name>) => Promise<JobOutput<Name>>;

/**
 * Work that reads the store, has the opponent's worker do a short job, and stores the answer. One piece runs at a time, so
 * a computer's move waits for one job at most. A log-out ends it all.
 */
export class BackgroundWork {
  readonly #worker: Pick<EngineWorker, 'run'>;
  readonly #queue = new SerialQueue();
  #login = new AbortController();

  constructor(worker: Pick<EngineWorker, 'run'>, accounts: Accounts) {
    this.#worker = worker;
    accounts.leaving.add(() => {
      this.#login.abort(refusal('not-logged-in'));
      this.#login = new AbortController();
    });
  }

  run<Value>(work: (runJob: RunJob) => Promise<Value>): Promise<Value> {
    const { signal } = this.#login;
    return this.#queue.run(() => {
      signal.throwIfAborted();
      return work((name, input) => this.#worker.run(name, input, { ms: LOOKING_MS, signal }));
    });
  }
}

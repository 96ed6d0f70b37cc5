// The one way to talk to a worker thread: its file calls `serve`, and main holds a `Thread`.
import { parentPort, type Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';

/** A job may `report` how far it has come. All that goes in and out is copied, as by `structuredClone`. */
type Job = (input: never, report: (progress: unknown) => void) => unknown;
type JobsOf<Jobs> = Record<keyof Jobs, Job>;

export type InputOf<Work extends Job> = Parameters<Work>[0];
export type OutputOf<Work extends Job> = Awaited<ReturnType<Work>>;

/** An error's `code` does not survive the way between threads, unless it travels by itself. */
type Reply = { readonly output: unknown } | { readonly error: Error; readonly code: unknown };

interface WorkerSide {
  run(name: PropertyKey, input: unknown, call: number): Promise<Reply>;
}

interface MainSide {
  report(call: number, progress: unknown): void;
}

/** Answers main's calls, from a worker's file. */
export function serve<Jobs extends JobsOf<Jobs>>(jobs: Jobs): void {
  const main: BirpcReturn<MainSide, WorkerSide> = createBirpc<MainSide, WorkerSide>(
    {
      async run(name, input, call) {
        const report = (progress: unknown): void => void main.report.asEvent(call, progress);
        try {
          return { output: await jobs[name as keyof Jobs](input as never, report) };
        } catch (thrown) {
          const { message = String(thrown), stack, code } = Object(thrown) as Partial<NodeJS.ErrnoException>;
          return { error: Object.assign(new Error(message), { stack }), code };
        }
      },
    },
    { post: (data) => parentPort?.postMessage(data), on: (listener) => void parentPort?.on('message', listener) },
  );
}

/** A worker that serves `Jobs`. If it dies or is stopped, every call to it rejects. */
export class Thread<Jobs extends JobsOf<Jobs>> {
  readonly #worker: Worker;
  readonly #remote: BirpcReturn<WorkerSide, MainSide>;
  readonly #listeners = new Map<number, ((progress: never) => void) | undefined>();
  #calls = 0;

  constructor(worker: Worker) {
    this.#worker = worker;
    this.#remote = createBirpc<WorkerSide, MainSide>(
      { report: (call, progress) => this.#listeners.get(call)?.(progress as never) },
      { post: (data) => worker.postMessage(data), on: (listener) => void worker.on('message', listener), timeout: -1 },
    );
    worker.on('error', (error: Error) => this.#remote.$close(error));
    worker.on('exit', () => this.#remote.$close(new Error('The worker ended in the middle of a job.')));
  }

  get hasEnded(): boolean {
    return this.#remote.$closed;
  }

  async run<Name extends keyof Jobs>(
    name: Name,
    input: InputOf<Jobs[Name]>,
    onProgress?: Parameters<Jobs[Name]>[1],
  ): Promise<OutputOf<Jobs[Name]>> {
    const call = ++this.#calls;
    this.#listeners.set(call, onProgress);
    const reply = await this.#remote.run(name, input, call).finally(() => this.#listeners.delete(call));
    if ('error' in reply) throw Object.assign(reply.error, { code: reply.code });
    return reply.output as OutputOf<Jobs[Name]>;
  }

  /** Ends the thread at once. The calls that it has not answered reject with `reason`. */
  stop(reason = new Error('The worker was stopped.')): void {
    this.#remote.$close(reason);
    void this.#worker.terminate();
  }
}

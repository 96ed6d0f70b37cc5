import { getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { Random } from '../../base/random.ts';
import { Deadline, unlessOutOfTime } from '../../games/search/deadline.ts';
import { type JobContext, type JobReply, type JobReport, type JobRequest, jobs } from './jobs.ts';

const NICENESS = 5;

// With few cores, the window should paint before the search goes on. Only on Linux is a priority the thread's own.
if (process.platform === 'linux' && getPriority() < NICENESS) setPriority(NICENESS);

parentPort?.on('message', ({ name, input, ms, seed, cancelled }: JobRequest) => {
  const job = jobs[name] as (input: unknown, context: JobContext) => unknown;
  const isCancelled = (): boolean => Atomics.load(cancelled, 0) === 1;
  const context: JobContext = {
    random: new Random(seed),
    deadline: new Deadline(ms, isCancelled),
    isCancelled,
    report: (progress) => parentPort?.postMessage({ progress } satisfies JobReport),
  };
  const reply: JobReply = unlessOutOfTime(() => ({ output: job(input, context) }));
  parentPort?.postMessage(reply);
});

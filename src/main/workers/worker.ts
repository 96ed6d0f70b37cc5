import { getPriority, setPriority } from 'node:os';
import { Random } from '../../base/random.ts';
import { Deadline, unlessOutOfTime } from '../../games/search/deadline.ts';
import { type JobContext, type JobReply, type JobRequest, jobs } from './jobs.ts';
import { serve } from './thread.ts';

const NICENESS = 5;

// With few cores, the window should paint before the search goes on. Only on Linux is a priority the thread's own.
if (process.platform === 'linux' && getPriority() < NICENESS) setPriority(NICENESS);

function search({ name, input, ms, seed, cancelled }: JobRequest, report: JobContext['report']): JobReply {
  const job = jobs[name] as (input: unknown, context: JobContext) => unknown;
  const isCancelled = (): boolean => Atomics.load(cancelled, 0) === 1;
  const context = { random: new Random(seed), deadline: new Deadline(ms, isCancelled), isCancelled, report };
  return unlessOutOfTime(() => ({ output: job(input, context) }));
}

export const served = { search };
serve(served);

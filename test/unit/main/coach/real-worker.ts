import { Random } from '../../../../src/base/random.ts';
import { Deadline } from '../../../../src/games/search/deadline.ts';
import { jobs } from '../../../../src/main/workers/jobs.ts';

/** The coach's real jobs, on this thread. */
export const realWorker = {
  run: async (name, input) =>
    jobs[name](input, { random: new Random(0), deadline: new Deadline(Infinity), isCancelled: () => false }),
  stop() {},
};

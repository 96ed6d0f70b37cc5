import { expect, it, vi } from 'vitest';
import { WorkerPool } from '../../../../src/main/workers/worker-pool.ts';
import { manualWorker } from '../harness.ts';

it('keeps to one worker until jobs come together, and hands a waiting job to the first that is free', async () => {
  const workers = [manualWorker(), manualWorker()];
  const pool = new WorkerPool(workers);
  const run = (input) => pool.run('look', input, {}).catch(() => 'failed');
  const inputs = () => workers.map(({ jobs }) => jobs.map(({ input }) => input));

  const alone = run('a');
  workers[0].jobs[0].answer(1);
  await alone;
  const together = Promise.all(['b', 'c', 'd'].map(run));
  expect(inputs()).toEqual([['a', 'b'], ['c']]);

  workers[1].jobs[0].fail(new Error('died'));
  await vi.waitFor(() =>
    expect(inputs()).toEqual([
      ['a', 'b'],
      ['c', 'd'],
    ]),
  );
  workers[1].jobs[1].answer(4);
  workers[0].jobs[1].answer(2);
  expect(await together).toEqual([2, 'failed', 4]);
});

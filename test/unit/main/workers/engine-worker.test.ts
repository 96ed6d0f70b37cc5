import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { games } from '../../../../src/games/registry.ts';
import { EngineWorker } from '../../../../src/main/workers/engine-worker.ts';
import { played } from '../../helpers.ts';

const WORKER = new URL('../../../../src/main/workers/worker.ts', import.meta.url);
const onJob = (code) => `require('node:worker_threads').parentPort.on('message', () => { ${code} })`;

const BLOCK_IN_COLUMN_1 = {
  gameId: 'connect4',
  strength: { level: 'hard' },
  state: played(games.connect4, {}, '12121').state,
};
const ENDLESS = { gameId: 'reversi', strength: { level: 'master' }, state: played(games.reversi, { radius: 7 }).state };
const unhurried = (signal = new AbortController().signal) => ({ ms: 600_000, signal });

afterEach(() => void vi.useRealTimers());

/** Its first workers run the `broken` scripts, and any after those is the real one. */
function thinkerWith(...broken) {
  const faults = [];
  const workers = [];
  const startWorker = () => {
    workers.push(broken.length > 0 ? new Worker(broken.shift(), { eval: true }) : new Worker(WORKER));
    return workers.at(-1);
  };
  const engineWorker = new EngineWorker(startWorker, (fault) => faults.push(fault));
  onTestFinished(() => engineWorker.stop());
  return { engineWorker, faults, workers };
}

it('starts no worker until it is needed, and cancels a search without losing the worker', async () => {
  const { engineWorker, workers } = thinkerWith();
  expect(workers).toHaveLength(0);
  const search = new AbortController();
  const endless = engineWorker.run('chooseMove', ENDLESS, unhurried(search.signal));
  const next = engineWorker.run('chooseMove', BLOCK_IN_COLUMN_1, unhurried());
  await vi.waitUntil(() => workers.length > 0);
  search.abort();
  await expect(endless).rejects.toThrow('aborted');
  expect([await next, workers.length]).toEqual(['1', 1]);
});

it('replaces a worker that throws or ends', async () => {
  const { engineWorker, faults } = thinkerWith(onJob('throw new Error("broken")'), onJob('process.exit(1)'));
  expect(await engineWorker.run('chooseMove', BLOCK_IN_COLUMN_1, unhurried())).toBe('1');
  expect(faults).toHaveLength(2);
});

it('replaces a worker that hangs', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { engineWorker, faults, workers } = thinkerWith(onJob('for (;;);'));
  const move = engineWorker.run('chooseMove', BLOCK_IN_COLUMN_1, unhurried());
  await vi.advanceTimersByTimeAsync(0);
  await once(workers[0], 'online');
  await vi.advanceTimersToNextTimerAsync();
  expect(await move).toBe('1');
  expect(faults[0].message).toBe('The worker hung.');
});

it('gives up on a job that breaks every worker, and serves the next', async () => {
  const { engineWorker } = thinkerWith(...Array.from({ length: 3 }, () => onJob('process.exit(1)')));
  await expect(engineWorker.run('chooseMove', BLOCK_IN_COLUMN_1, unhurried())).rejects.toThrow(
    'The engine failed 3 times',
  );
  expect(await engineWorker.run('chooseMove', BLOCK_IN_COLUMN_1, unhurried())).toBe('1');
});

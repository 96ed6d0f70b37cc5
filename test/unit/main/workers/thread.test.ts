import { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished } from 'vitest';
import { Thread } from '../../../../src/main/workers/thread.ts';

const SCRIPT = `
  import { readFileSync } from 'node:fs';
  import { serve } from '${new URL('../../../../src/main/workers/thread.ts', import.meta.url).href}';
  serve({
    count(to, report) { for (let n = 1; n < to; n++) report(n); return to; },
    read: (file) => readFileSync(file),
    hang() { for (;;); },
  });`;

function start() {
  const thread = new Thread(new Worker(new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`)));
  onTestFinished(() => thread.stop());
  return thread;
}

it('gives each call its own progress before its answer, and a fault with its code', async () => {
  const thread = start();
  const heard = [[], []];
  const answers = await Promise.all([3, 4].map((to, call) => thread.run('count', to, (n) => heard[call].push(n))));
  expect([answers, ...heard].map(String)).toEqual(['3,4', '1,2', '1,2,3']);
  await expect(thread.run('read', 'no such file')).rejects.toMatchObject({ code: 'ENOENT' });
  expect(thread.hasEnded).toBe(false);
});

it('rejects the call in hand and any later one, once it is stopped', async () => {
  const thread = start();
  const hanging = thread.run('hang', null);
  thread.stop();
  await expect(hanging).rejects.toThrow('stopped');
  await expect(thread.run('count', 1)).rejects.toThrow('closed');
});

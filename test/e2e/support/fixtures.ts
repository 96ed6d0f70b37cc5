import { test as base, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { launch } from './launch.ts';

export { expect };

/** The date decides the daily board, so no test goes by the real one. */
const USUAL_TIME = new Date(2040, 0, 15, 12);

/** Windows on one display share the keyboard focus and the clipboard, so each worker but the first gets its own. */
async function useOwnDisplay(use, { parallelIndex }) {
  if (parallelIndex === 0) return use();
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1920x1200x24', '-s', '0', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  await use();
  server.kill();
}

// Playwright reads the fixtures that one needs from its first parameter, so that must be a pattern.
/* oxlint-disable no-empty-pattern */
export const test = base.extend({
  display: [({}, use, worker) => useOwnDisplay(use, worker), { scope: 'worker', auto: true }],

  /** `parlour(options)` starts the app. After the test it is closed, and its page must have had no errors. */
  async parlour({}, use) {
    const launched = [];
    await use(async (options) => {
      launched.push(await launch({ isHurried: true, time: USUAL_TIME, ...options }));
      return launched.at(-1);
    });
    for (const { app } of launched) await app.close();
    for (const { profile } of launched) rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

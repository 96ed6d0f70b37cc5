import { test as base, expect } from '@playwright/test';
import { rmSync } from 'node:fs';
import { launch } from './launch.ts';

export { expect };

/** `parlour(options)` starts the app. After the test it is closed, and its page must have had no errors. */
export const test = base.extend({
  // Playwright reads the fixtures that this one needs from its first parameter, so that must be a pattern.
  // oxlint-disable-next-line no-empty-pattern
  async parlour({}, use) {
    const launched = [];
    await use(async (options) => {
      launched.push(await launch(options));
      return launched.at(-1);
    });
    for (const { app } of launched) await app.close();
    for (const { profile } of launched) rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

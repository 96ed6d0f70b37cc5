import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e' },
    { name: 'package', testDir: 'test/package', fullyParallel: false },
    // apt has a whole desktop's libraries to install first.
    { name: 'install', testDir: 'test/install', timeout: 900_000 },
  ],
  // Each worker needs a display of its own, and only virtual ones can be made.
  workers: process.env.PARLOUR_VIRTUAL_DISPLAY ? 2 : 1,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // Guards against hangs, far above what any test needs: speed is the benchmark's business.
  timeout: 240_000,
  expect: { timeout: 30_000, toPass: { timeout: 60_000 } },
});

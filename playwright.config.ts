import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e' },
    { name: 'package', testDir: 'test/package' },
  ],
  // Windows on one display take the keyboard focus from each other.
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  // Guards against hangs, far above what any test needs: speed is the benchmark's business.
  timeout: 240_000,
  expect: { timeout: 30_000 },
});

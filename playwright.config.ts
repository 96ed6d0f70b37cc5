import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  // Windows on one display take the keyboard focus from each other.
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  // Guards against hangs, far above what any test needs: speed is the benchmark's business.
  timeout: 240_000,
  expect: { timeout: 30_000 },
});

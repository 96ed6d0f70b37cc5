import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    include: ['test/unit/**/*.test.ts'],
    // Loading the sources once for each worker, and not for each file, halves the time. Tests undo what they change.
    isolate: false,
    maxWorkers: '100%',
    setupFiles: ['test/unit/seed-properties.ts'],
    // A guard against hangs, far above what any test needs: speed is the benchmark's business.
    testTimeout: 180_000,
  },
});

import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    include: ['test/unit/**/*.test.ts'],
    setupFiles: ['test/unit/seed-properties.ts'],
    // A guard against hangs, far above what any test needs: speed is the benchmark's business.
    testTimeout: 180_000,
  },
});

import { defineConfig } from 'vitest/config';

// `--mode matrix` runs the slow tests of other browsers and tool chains, and only those.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'matrix' ? ['test/matrix/*.test.ts'] : ['test/!(matrix)/*.test.ts'],
    // Most files drive a browser, which has use for every core.
    fileParallelism: false,
    testTimeout: mode === 'matrix' ? 480_000 : 120_000,
    hookTimeout: 120_000,
  },
}));

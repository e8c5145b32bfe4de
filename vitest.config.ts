import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These replace one of Node's modules, which the other tests must not see. */
const MOCKING = ['test/batch/resume.test.ts'];

export default defineConfig({
  test: {
    env: { STEPWISE_CACHE_DIR: resolve('node_modules/.cache/stepwise') },
    // The default leaves a core idle, which doubles the time on a two-core machine.
    maxWorkers: '100%',
    // Generous on purpose: a time-out catches a hang, and speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // Files share a worker's modules: loading and warming up the tutor for each took a quarter of the time.
      { extends: true, test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});

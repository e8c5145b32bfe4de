import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    env: { STEPWISE_CACHE_DIR: resolve('node_modules/.cache/stepwise') },
    // The default leaves a core idle, which doubles the time on a two-core machine.
    maxWorkers: '100%',
    // Generous on purpose: a time-out catches a hang, and speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

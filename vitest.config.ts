import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // A developer's own model must not take the requests that are meant for a stand-in.
    env: {
      STEPWISE_CACHE_DIR: resolve('node_modules/.cache/stepwise'),
      STEPWISE_MODEL_URL: '',
      STEPWISE_MODEL_KEY: '',
    },
    // The default leaves a core idle, which doubles the time on a two-core machine.
    maxWorkers: '100%',
    // Generous on purpose: a time-out catches a hang, and speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

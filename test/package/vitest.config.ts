import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these install the package and so need the npm registry.
// An install mostly waits, or keeps one core busy, so all run at once.
export default defineConfig({
  test: { include: ['test/package/*.check.ts'], maxWorkers: 3, testTimeout: 400_000, hookTimeout: 120_000 },
});

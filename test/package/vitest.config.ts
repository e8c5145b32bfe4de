import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these install the package and so need the npm registry.
export default defineConfig({
  test: { include: ['test/package/*.check.ts'], testTimeout: 400_000, hookTimeout: 120_000 },
});

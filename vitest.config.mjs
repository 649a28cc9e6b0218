import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/**/*.test.ts', 'egraph/**/*.test.ts'], isolate: false, testTimeout: 120_000 },
});

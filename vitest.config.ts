import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits only catch a hang: starting PGlite or a service takes seconds on a small machine.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The default keeps a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    setupFiles: ['test/support/seed.ts'],
    // Many tests start real processes. The limit is there to end a hang, and measures nothing.
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 15 } },
  },
});

import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The default keeps a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    // Files share a worker's modules, which then load and warm up once. A test undoes what it changes, and mocks no module.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // These two reach into `dist`, so the source is tested with those of `test/support`.
    alias: ['package-files', 'port-thread'].map((name) => ({
      find: new RegExp(`^.*/${name}\\.js$`),
      replacement: resolve(`test/support/${name}.ts`),
    })),
    setupFiles: ['test/support/seed.ts'],
    // Many tests start real processes. The limit is there to end a hang, and measures nothing.
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 15 } },
  },
});

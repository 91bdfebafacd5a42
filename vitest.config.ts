import { defineConfig } from 'vitest/config';

const NEEDS_SERVERS = ['test/**/*.cluster.test.ts', 'test/**/*.db.test.ts'];

export default defineConfig({
  test: {
    // Generous, since no test measures time and CI machines are slow.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
    maxWorkers: 2,
    setupFiles: ['test/support/seed.ts'],
    // graphql refuses to mix its CommonJS and ES module builds, and Node loads the first.
    alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }],
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: NEEDS_SERVERS } },
      {
        extends: true,
        test: { name: 'servers', include: NEEDS_SERVERS, globalSetup: ['test/support/global-setup.ts'] },
      },
    ],
  },
});

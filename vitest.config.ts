import { defineConfig } from 'vitest/config';

const patience = { testTimeout: 60_000, hookTimeout: 60_000 };

/** Whatever starts a process or PostgreSQL, opens an old release's data, or sweeps many deals. */
const SLOW = ['test/{cli,fixtures,reference,release,simulation}/**/*.test.ts', 'test/**/*.slow.test.ts'];

export default defineConfig({
  test: {
    // Much of a test's time is spent waiting for a socket or another process, so no core need be left idle.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...patience,
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: [...SLOW, 'test/browser/**'],
          // Importing the bot takes longer than most files take to run.
          isolate: false,
        },
      },
      {
        test: {
          ...patience,
          name: 'slow',
          globalSetup: 'test/support/say-what-is-skipped.ts',
          include: SLOW,
        },
      },
      { test: { ...patience, name: 'browser', include: ['test/browser/*.test.ts'] } },
    ],
  },
});

import { defineConfig } from 'vitest/config';

const patience = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...patience,
          name: 'main',
          globalSetup: 'test/support/say-what-is-skipped.ts',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**'],
        },
      },
      { test: { ...patience, name: 'browser', include: ['test/browser/*.test.ts'] } },
    ],
  },
});

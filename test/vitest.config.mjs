import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const UNIT = { testTimeout: 60_000, maxWorkers: '100%', setupFiles: 'test/support/node-20.ts' };
const MOCKING = ['test/unit/scan/limits.test.ts'];

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  resolve: { alias: { '@': fileURLToPath(new URL('..', import.meta.url)).replace(/[\\/]$/, '') } },
  test: {
    projects: [
      // Loading the modules once for all files halves the time. Those that replace a module need their own.
      {
        extends: true,
        test: { ...UNIT, name: 'unit', include: ['test/unit/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { ...UNIT, name: 'unit-mocking', include: MOCKING } },
      { extends: true, test: { ...UNIT, name: 'servers', include: ['test/servers/**/*.test.ts'] } },
      ...['browser', 'firefox'].map((name, at) => ({
        extends: true,
        test: {
          name,
          include: [`test/${name}/**/*.test.ts`],
          // One browser at a time: they would compete for the processor and the clipboard.
          fileParallelism: false,
          sequence: { groupOrder: at + 1 },
          testTimeout: 90_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000, interval: 50 } },
        },
      })),
    ],
  },
});

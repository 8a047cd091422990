import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Generous, since many tests start real processes and the machine may be busy. None waits this long.
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 10 } },
    // Many tests wait for a browser or a process, so one more worker than cores keeps them all busy.
    maxWorkers: availableParallelism() + 1,
    env: { FORCE_COLOR: '0' },
  },
});

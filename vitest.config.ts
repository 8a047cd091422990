import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Generous, since many tests start real processes and the machine may be busy. None waits this long.
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 10 } },
    // Vitest would leave one core idle, which on two is half of them.
    maxWorkers: '100%',
    env: { FORCE_COLOR: '0' },
  },
});

import { expect, test } from 'vitest';
import { ROOT } from '../support/files.ts';
import { searchForFaults } from './simulate.ts';

test('the five invariants hold through 200 lessons on a bad network and a bad disk', async () => {
  const { counted, missed, crashes } = await searchForFaults(ROOT, { numRuns: 200, mostSteps: 50, seed: 32 });
  // The invariants would also hold in a room where nothing happened.
  expect(Math.min(counted, missed, crashes)).toBeGreaterThan(100);
}, 600_000);

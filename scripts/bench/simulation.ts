import { pathToFileURL } from 'node:url';
import { searchForFaults } from '../../test/simulation/simulate.ts';

const RUNS = 10_000;

const since = performance.now();
const sums = await searchForFaults(pathToFileURL('./'), { numRuns: RUNS, mostSteps: 120, seed: 1 });
console.log(`${RUNS} runs broke no invariant, in ${Math.round((performance.now() - since) / 1000)} s.`);
console.table(sums);

import { setTimeout as delay } from 'node:timers/promises';
import { game, newFolder, PROMPT, timeBareNode, timeKeys, timeStart } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';
import { Run } from './terminal.ts';

type Size = [columns: number, rows: number];

const ROUNDS = Number(process.env.ROUNDS ?? 21);
const SIZES: Size[] = [
  [80, 24],
  [160, 45],
];
const DUEL = ['duel', '--seed', 'bench'];
const samples = new Samples();

async function timeScreen(name: string, run: Run): Promise<void> {
  samples.add(`${name}, start`, await run.until(PROMPT));
  samples.add(`${name}, memory at the first frame`, run.peakMegabytes);
  await timeKeys(samples, name, run);
  samples.add(`${name}, memory`, run.peakMegabytes);
  await run.stop();
}

/** Peak memory once the solver has given a hint and a review. */
async function measureSolverMemory(name: string, size: Size): Promise<void> {
  const run = game(['solo', '--seed', 'bench'], newFolder(), size);
  await run.until(/Press ENTER/);
  await run.press('\r\t\t').until(/Hint: /);
  await run.press('e\ra\ri\ro\ru\rq\rz\rx\rj\rv\r\t').until(/Par is/);
  samples.add(`${name}, memory after a hint and a review`, run.peakMegabytes);
  await run.stop();
}

async function describeIdling(): Promise<string> {
  const run = game(DUEL);
  await run.until(PROMPT);
  // V8 tidies its heap a few times after a start; that is not a timer of the game's.
  await delay(20_000);
  const before = run.press('').status('voluntary_ctxt_switches');
  await delay(5000);
  const wakeUps = run.status('voluntary_ctxt_switches') - before;
  const written = Buffer.byteLength(run.output);
  await run.stop();
  return `Waiting 5 s for a key: ${written} bytes written, ${wakeUps} wake-ups.`;
}

const namesAt = (size: Size): [string, string] => [
  `Game at ${size.join('×')}`,
  `untuned Ink at ${size.join('×')}`,
];

for (let round = 0; round < ROUNDS; round++) {
  await timeBareNode(samples);
  await timeStart(samples, 'Plain mode, start', game([...DUEL, '--pack', 'all', '--plain']), PROMPT);
  await timeStart(samples, 'Menu, start', game([]), /Quit/);
  await timeStart(samples, 'Game in German, start', game([...DUEL, '--locale', 'de']), /Buchstaben/);
  await timeStart(samples, 'Game with no flags, start', game(['duel']), PROMPT);
  for (const size of SIZES) {
    const [ours, theirs] = namesAt(size);
    await timeScreen(theirs, new Run([process.execPath, 'scripts/bench/untuned-ink.mjs'], '', size));
    await timeScreen(ours, game(DUEL, newFolder(), size));
    await measureSolverMemory(ours, size);
  }
}

const rows = SIZES.map(namesAt).flatMap(([ours, theirs]) => [
  samples.row(`${ours}, start`, 'ms', `${theirs}, start`, 0.4),
  samples.row(`${ours}, key to frame`, 'ms', `${theirs}, key to frame`, 0.7),
  samples.row(`${ours}, Enter to frame`, 'ms', `${theirs}, Enter to frame`),
  samples.row(`${ours}, output for a letter`, 'B', `${theirs}, output for a letter`, 0.05),
  samples.row(`${ours}, memory`, 'MB', 'bare Node, memory', 2.25),
  samples.row(`${ours}, memory after a hint and a review`, 'MB', 'bare Node, memory', 2.25),
]);
const [usual] = namesAt([80, 24]);
const starts = [
  samples.row('Menu, start', 'ms', 'bare Node', 3.5),
  samples.row('Game with no flags, start', 'ms', 'bare Node', 3.5),
  samples.row(`${usual}, start`, 'ms', 'bare Node', 3.5),
  samples.row('Game in German, start', 'ms', `${usual}, start`, 1.1),
  samples.row(`${usual}, memory at the first frame`, 'MB', 'bare Node, memory', 1.8),
];
console.log(
  [TABLE_HEAD, ...starts, samples.row('Plain mode, start', 'ms', 'bare Node', 2.3), ...rows].join('\n'),
);
console.log(`\n${await describeIdling()}`);

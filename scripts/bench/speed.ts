import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { game, newFolder, PROMPT, timeBareNode, timeKeys, timeStart } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';
import { Run } from './terminal.ts';

const ROUNDS = 21;
const HANGMAN = '/usr/games/hangman';
const DUEL = ['duel', '--seed', 'bench'];
const samples = new Samples();

async function timeScreen(name: string, run: Run): Promise<void> {
  samples.add(`${name}, start`, await run.until(PROMPT));
  await timeKeys(samples, name, run);
  samples.add(`${name}, memory`, run.peakMegabytes);
  await run.stop();
}

/** Peak memory once the solver has given a hint and a review. */
async function measureSolverMemory(): Promise<void> {
  const run = game(['solo', '--seed', 'bench']);
  await run.until(/Press ENTER/);
  await run.press('\r\t\t').until(/Hint: /);
  await run.press('e\ra\ri\ro\ru\rq\rz\rx\rj\rv\r\t').until(/Par is/);
  samples.add('Game with hint and review, memory', run.peakMegabytes);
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

for (let round = 0; round < ROUNDS; round++) {
  await timeBareNode(samples);
  await timeScreen('untuned Ink', new Run([process.execPath, 'scripts/bench/untuned-ink.mjs'], ''));
  await timeScreen('Game', game(DUEL));
  await timeStart(samples, 'Plain mode, start', game([...DUEL, '--pack', 'all', '--plain']), PROMPT);
  await measureSolverMemory();
  if (existsSync(HANGMAN))
    await timeStart(samples, 'BSD hangman, start', new Run([HANGMAN], newFolder()), /Guess:/);
}

console.log(
  [
    TABLE_HEAD,
    samples.row('Game, start', 'ms', 'untuned Ink, start', 0.4),
    samples.row('Game, start', 'ms', 'bare Node', 3),
    samples.row('Plain mode, start', 'ms', 'bare Node', 2.5),
    samples.row('Game, key to frame', 'ms', 'untuned Ink, key to frame', 0.7),
    samples.row('Game, Enter to frame', 'ms', 'untuned Ink, Enter to frame'),
    samples.row('Game, output for a letter', 'B', 'untuned Ink, output for a letter', 0.05),
    samples.row('Game, memory', 'MB', 'bare Node, memory', 2.25),
    samples.row('Game with hint and review, memory', 'MB', 'bare Node, memory', 2.25),
    samples.row('BSD hangman, start', 'ms', 'bare Node'),
  ].join('\n'),
);
console.log(`\n${await describeIdling()}`);

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../source/engine/random.ts';
import { writeHistory } from './history.ts';
import { game, newFolder, PROMPT, timeBareNode, timeKeys, timeStart } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';

const ROUNDS = 11;
const samples = new Samples();

/** Made-up words of 4 to 12 letters, one on each line. */
function listOf(count: number): string {
  const random = seededRandom('list');
  const letter = (): string => 'aeioulnrstcdmph'.charAt(Math.floor(random() * 15));
  const word = (): string => Array.from({ length: 4 + Math.floor(random() * 9) }, letter).join('');
  const path = join(newFolder(), 'list.txt');
  writeFileSync(path, Array.from({ length: count }, word).join('\n'));
  return path;
}

function homeWith(games: number): string {
  const home = newFolder();
  writeHistory(home, games);
  return home;
}

async function timeDuel(name: string, list: string, home?: string): Promise<void> {
  const run = game(['duel', list], home);
  await run.until(PROMPT);
  await timeKeys(samples, name, run);
  await run.stop();
}

const [five, many] = [listOf(5), listOf(50_000)];
const homes = { '10 games': homeWith(10), '10,000 games': homeWith(10_000) };
// The first opening replays every game into the cache, and is reported apart.
await timeStart(
  samples,
  'Statistics, 10,000 games, no cache',
  game(['stats'], homes['10,000 games']),
  /Streak/,
);
const playedIn = newFolder();
cpSync(homes['10,000 games'], playedIn, { recursive: true });

for (let round = 0; round < ROUNDS; round++) {
  await timeBareNode(samples);
  await timeDuel('5 words', five);
  await timeDuel('50,000 words', many);
  await timeDuel('10,000 games', five, playedIn);
  for (let repeat = 0; repeat < 3; repeat++) {
    for (const [size, home] of Object.entries(homes)) {
      await timeStart(samples, `Menu, ${size}`, game([], home), /Quit/);
      await timeStart(samples, `Statistics, ${size}`, game(['stats'], home), /Streak/);
      await timeStart(samples, `Plain statistics, ${size}`, game(['stats', '--plain'], home), /Streak/);
    }
  }
}

console.log(
  [
    TABLE_HEAD,
    samples.row('50,000 words, key to frame', 'ms', '5 words, key to frame'),
    samples.row('50,000 words, Enter to frame', 'ms', '5 words, Enter to frame'),
    samples.row('10,000 games, Enter to frame', 'ms', '5 words, Enter to frame'),
    samples.row('Menu, 10,000 games', 'ms', 'Menu, 10 games', 1.1),
    samples.row('Statistics, 10,000 games', 'ms', 'Statistics, 10 games', 2),
    samples.row('Plain statistics, 10,000 games', 'ms', 'Plain statistics, 10 games', 2),
    samples.row('Statistics, 10,000 games, no cache', 'ms', 'Statistics, 10 games'),
  ].join('\n'),
);

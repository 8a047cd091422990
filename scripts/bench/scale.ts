import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../source/engine/random.ts';
import { writeHistory } from './history.ts';
import { game, newFolder, PROMPT, timeBareNode, timeKeys, timeStart } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';

const ROUNDS = 11;
const samples = new Samples();

/** Made-up words of 4 to 12 letters, one on each line, or two for a table of words and clues. */
function listOf(count: number, columns = 1): string {
  const random = seededRandom('list');
  const letter = (): string => 'aeioulnrstcdmph'.charAt(Math.floor(random() * 15));
  const word = (): string => Array.from({ length: 4 + Math.floor(random() * 9) }, letter).join('');
  const path = join(newFolder(), 'list.txt');
  writeFileSync(
    path,
    Array.from({ length: count }, () => Array.from({ length: columns }, word).join()).join('\n'),
  );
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

const [five, many, more, most] = [listOf(5), listOf(50_000), listOf(100_000), listOf(1_000_000)];
const table = listOf(1_000_000, 2);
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
  await timeStart(samples, 'Duel ready, 100,000 words', game(['duel', more]), PROMPT);
  await timeStart(samples, 'Duel ready, 1,000,000 words', game(['duel', most]), PROMPT);
  await timeStart(samples, 'Duel ready, 1,000,000 rows with clues', game(['duel', table]), PROMPT);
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
    samples.row('Duel ready, 100,000 words', 'ms', 'bare Node'),
    samples.row('Duel ready, 100,000 words, memory', 'MB', 'bare Node, memory'),
    samples.row('Duel ready, 1,000,000 words', 'ms', 'bare Node', 40),
    samples.row('Duel ready, 1,000,000 words, memory', 'MB', 'bare Node, memory'),
    samples.row('Duel ready, 1,000,000 rows with clues', 'ms', 'bare Node'),
    samples.row('Duel ready, 1,000,000 rows with clues, memory', 'MB', 'bare Node, memory'),
    samples.row('50,000 words, key to frame', 'ms', '5 words, key to frame'),
    samples.row('50,000 words, Enter to frame', 'ms', '5 words, Enter to frame'),
    samples.row('10,000 games, Enter to frame', 'ms', '5 words, Enter to frame'),
    samples.row('Menu, 10,000 games', 'ms', 'Menu, 10 games', 1.1),
    samples.row('Statistics, 10,000 games', 'ms', 'Statistics, 10 games', 2),
    samples.row('Plain statistics, 10,000 games', 'ms', 'Plain statistics, 10 games', 2),
    samples.row('Statistics, 10,000 games, no cache', 'ms', 'Statistics, 10 games'),
  ].join('\n'),
);

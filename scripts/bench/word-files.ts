import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../source/engine/random.ts';
import { apkgOf, xlsxOf } from '../../test/support/office.ts';
import { game, newFolder, PROMPT, timeBareNode, timeStart } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';

const ROUNDS = 7;
const MILLION = 1_000_000;
const MOST_MEGABYTES = 600;
const samples = new Samples();
const random = seededRandom('list');
const letter = (): string => 'aeioulnrstcdmph'.charAt(Math.floor(random() * 15));
const word = (): string => Array.from({ length: 4 + Math.floor(random() * 9) }, letter).join('');
const lines = (count: number, line: () => string): string => Array.from({ length: count }, line).join('\n');
const cards = Array.from({ length: 5000 }, () => [word(), `${word()} ${word()} ${word()}`]);
const unevenClue = (): string => (random() < 0.3 ? `"${word()}, ${word()}"` : `${word()} ${word()}`);
const evenRow = (): string => `${word()},${word()} ${word()}`;
const unevenRow = (): string => `${word()},${unevenClue()}`;

/** With the most that each may take, as a multiple of bare Node's start. */
const FILES: [name: string, extension: string, content: string | Uint8Array, ceiling: number][] = [
  ['100,000 CSV rows with clues', 'csv', lines(100_000, evenRow), 15],
  ['100,000 CSV rows, some quoted', 'csv', lines(100_000, unevenRow), 15],
  ['1,000,000 plain words', 'txt', lines(MILLION, word), 60],
  ['1,000,000 CSV rows with clues', 'csv', lines(MILLION, evenRow), 60],
  ['1,000,000 CSV rows, some quoted', 'csv', lines(MILLION, unevenRow), 60],
  ['A workbook of 5,000 rows', 'xlsx', xlsxOf({ Words: [['Word', 'Clue'], ...cards] }), 15],
  ['A deck of 5,000 notes', 'apkg', await apkgOf(['Front', 'Back'], { Words: cards }), 15],
];
const paths = FILES.map(([, extension, content]) => {
  const path = join(newFolder(), `list.${extension}`);
  writeFileSync(path, content);
  return path;
});

for (let round = 0; round < ROUNDS; round++) {
  for (const [place, [name]] of FILES.entries()) {
    await timeBareNode(samples);
    await timeStart(samples, name, game(['duel', paths[place] ?? '']), PROMPT);
  }
}

const memoryCeiling = Number((MOST_MEGABYTES / samples.median('bare Node, memory')).toFixed(1));
const rows = FILES.flatMap(([name, , , ceiling]) => [
  samples.row(name, 'ms', 'bare Node', ceiling),
  samples.row(`${name}, memory`, 'MB', 'bare Node, memory', memoryCeiling),
]);
console.log([TABLE_HEAD, ...rows].join('\n'));

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../source/engine/random.ts';
import { apkgOf, xlsxOf } from '../../test/support/office.ts';
import { game, newFolder, PROMPT, timeBareNode, timeStart } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';

const ROUNDS = 7;
const MILLION = 1_000_000;
const samples = new Samples();
const random = seededRandom('list');
const letter = (): string => 'aeioulnrstcdmph'.charAt(Math.floor(random() * 15));
const word = (): string => Array.from({ length: 4 + Math.floor(random() * 9) }, letter).join('');
const lines = (count: number, line: () => string): string => Array.from({ length: count }, line).join('\n');
const cards = Array.from({ length: 5000 }, () => [word(), `${word()} ${word()} ${word()}`]);
const unevenClue = (): string => (random() < 0.3 ? `"${word()}, ${word()}"` : `${word()} ${word()}`);

/** With the most that each may take, as a multiple of bare Node's start. */
const FILES: [name: string, extension: string, content: string | Uint8Array, ceiling: number][] = [
  ['1,000,000 plain words', 'txt', lines(MILLION, word), 22],
  ['1,000,000 CSV rows with clues', 'csv', lines(MILLION, () => `${word()},${word()} ${word()}`), 45],
  ['1,000,000 CSV rows, some quoted', 'csv', lines(MILLION, () => `${word()},${unevenClue()}`), 45],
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

const rows = FILES.flatMap(([name, , , ceiling]) => [
  samples.row(name, 'ms', 'bare Node', ceiling),
  samples.row(`${name}, memory`, 'MB', 'bare Node, memory'),
]);
console.log([TABLE_HEAD, ...rows].join('\n'));

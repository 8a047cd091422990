import { alphabetFor } from '../engine/letters.ts';
import { UsageProblem } from '../engine/problem.ts';
import { csvHeader, csvLine } from '../messages/csv.ts';
import { clueLine, noteText, wordCountText } from '../messages/notes.ts';
import { type ReportRow, rowsOf } from '../messages/report.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import { challengeFrom } from '../setup/challenge.ts';
import { decodeChallenge, encodeChallenge } from '../setup/challenge-code.ts';
import { readStatistics } from '../setup/statistics.ts';
import { ifGiven, languageFrom } from '../setup/values.ts';
import { builtInList } from '../storage/built-in.ts';
import type { Machine } from '../storage/machine.ts';
import { duplicatesNote } from '../word-files/notes.ts';
import type { Command } from './commands.ts';
import { wordsOf } from './words.ts';

/** A million items in one string would take several hundred megabytes. */
const ITEMS_AT_ONCE = 1000;
const REPORT_COLUMNS = ['player', 'word', 'state', 'tries', 'misses', 'due', 'lastWrong'] as const;

/** These commands print and exit, whatever the terminal. */
export async function printReport(machine: Machine, dialogue: Dialogue, command: Command): Promise<void> {
  if (command.name === 'words') await printWords(machine, dialogue, command);
  else if (command.name === 'challenge') await printChallenge(dialogue, command);
  else if (command.name === 'report') await printProgress(machine, dialogue, command);
  else dialogue.print(JSON.stringify(readStatistics(machine, command.flags.player?.[0])));
  dialogue.close();
}

async function printWords(machine: Machine, dialogue: Dialogue, command: Command): Promise<void> {
  const { file, pack, language } = await wordsOf(machine, command);
  const words = file?.entries ?? builtInList(machine.root, pack, language);
  const notes = [...(file?.notes ?? []), ...[duplicatesNote(words) ?? []].flat()];
  const { sections = [], columns = [] } = file ?? {};
  const { capitals } = alphabetFor(file?.language);
  const shown = words.map((entry) => (entry.also ? { ...entry, also: entry.also.map(capitals) } : entry));
  if (command.flags.json) return printJson(dialogue, 'words', shown, { notes, sections, columns });
  await printEach(
    dialogue,
    shown,
    ({ word, also = [], clue }) => `${clueLine({ word: [word, ...also].join(' / '), clue })}\n`,
  );
  const lines = [wordCountText(words), ...notes.map(noteText)];
  if (sections.length > 1) lines.push(`Sections, for --section: ${sections.join(', ')}`);
  for (const line of lines) dialogue.printError(line);
}

async function printProgress(machine: Machine, dialogue: Dialogue, command: Command): Promise<void> {
  const { player, json, csv } = command.flags;
  const list = await wordsOf(machine, command);
  for (const note of list.file?.notes ?? []) dialogue.printError(noteText(note));
  const [{ readReport }, { reportLines }] = await Promise.all([
    import('../setup/learning.ts'),
    import('../plain/report.ts'),
  ]);
  const report = readReport(machine, list, player?.[0]);
  if (json) await printJson(dialogue, 'rows', rowsOf(report.players));
  else if (csv) await printCsv(dialogue, rowsOf(report.players));
  else dialogue.print(...reportLines(report, dialogue.streams.isSpoken));
}

async function printChallenge(dialogue: Dialogue, { argument, flags }: Command): Promise<void> {
  const language = ifGiven(flags.language, languageFrom);
  const word = argument ?? (await dialogue.askSecret('Enter the secret word (it will not show): '));
  if (decodeChallenge(word)) throw new UsageProblem('That is already a code. To play it, use solo --code.');
  dialogue.print(encodeChallenge(challengeFrom(word, language)));
}

async function printCsv(dialogue: Dialogue, rows: Iterable<ReportRow>): Promise<void> {
  dialogue.streams.output.write(csvHeader(REPORT_COLUMNS));
  await printEach(dialogue, rows, (row) => csvLine(REPORT_COLUMNS.map((column) => row[column])));
}

/** An object on one line, with a long list as its first member. */
async function printJson(
  dialogue: Dialogue,
  name: string,
  items: Iterable<object>,
  others = {},
): Promise<void> {
  const opening = `{"${name}":[`;
  dialogue.streams.output.write(opening);
  await printEach(dialogue, items, (item, place) => (place > 0 ? ',' : '') + JSON.stringify(item));
  dialogue.print(JSON.stringify({ [name]: [], ...others }).slice(opening.length));
}

async function printEach<Item>(
  { streams }: Dialogue,
  items: Iterable<Item>,
  textOf: (item: Item, place: number) => string,
): Promise<void> {
  let text = '';
  let place = 0;
  for (const item of items) {
    text += textOf(item, place++);
    if (place % ITEMS_AT_ONCE > 0) continue;
    await new Promise((resolve) => streams.output.write(text, resolve));
    text = '';
  }
  streams.output.write(text);
}

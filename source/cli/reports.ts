import { alphabetFor } from '../engine/letters.ts';
import { otherAnswersIn } from '../engine/marking.ts';
import { en } from '../messages/en/index.ts';
import { clueLine, noteJson, noteText, wordCountText } from '../messages/notes.ts';
import { UsageProblem } from '../messages/problem.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import type { Report, TestRecord } from '../progress/report.ts';
import { challengeFrom } from '../setup/challenge.ts';
import { decodeChallenge, encodeChallenge } from '../setup/challenge-code.ts';
import { trustingTypedList } from '../setup/doubts.ts';
import { doubtLines, readList, wordOptionsOf } from '../setup/list.ts';
import { openNamedList } from '../setup/list-settings.ts';
import type { Machine } from '../setup/machine.ts';
import type { Request } from '../setup/request.ts';
import { readStatistics } from '../setup/statistics.ts';
import { readWordFile } from '../storage/word-file.ts';
import { duplicatesNote } from '../word-files/notes.ts';

/** A million items in one string would take several hundred megabytes. */
const ITEMS_AT_ONCE = 1000;

/** These commands print and exit, whatever the terminal. */
export async function printReport(machine: Machine, dialogue: Dialogue, request: Request): Promise<void> {
  if (request.command === 'words') await printWords(machine, dialogue, request);
  else if (request.command === 'challenge') await printChallenge(dialogue, request);
  else if (request.command === 'report') await printProgress(machine, dialogue, request);
  else dialogue.print(JSON.stringify(readStatistics(machine, request.player?.[0])));
  dialogue.close();
}

async function printWords({ root, folder }: Machine, dialogue: Dialogue, request: Request): Promise<void> {
  const { argument } = request;
  const file = argument
    ? trustingTypedList(folder, await readWordFile(argument, { ...wordOptionsOf(request), allowPipe: true }))
    : undefined;
  const { entries, language } = file ?? (await readList(root, request));
  const notes = [...(file?.notes ?? []), ...[duplicatesNote(entries) ?? []].flat()];
  const { sections = [], columns = [] } = file ?? {};
  const { capitals } = alphabetFor(language);
  const words = entries.map((entry) => {
    if (!entry.also && !entry.written) return entry;
    const also = request.json ? entry.also : otherAnswersIn(entry, language);
    return { word: entry.word, clue: entry.clue, also: also?.map(capitals) };
  });
  if (request.json)
    return printJson(dialogue, 'words', words, {
      // JSON is for programs, so it is never translated.
      notes: notes.map((note) => noteJson(note, en)),
      sections,
      columns,
    });
  await printEach(
    dialogue,
    words,
    ({ word, also = [], clue }) => `${clueLine({ word: [word, ...also].join(' / '), clue })}\n`,
  );
  const lines = [
    wordCountText(entries, dialogue.messages),
    ...notes.map((note) => noteText(note, dialogue.messages)),
  ];
  if (sections.length > 1) lines.push(dialogue.messages.wordFiles.sections(sections));
  for (const line of lines) dialogue.printError(line);
}

async function printProgress(machine: Machine, dialogue: Dialogue, request: Request): Promise<void> {
  const list = request.argument ? (await openNamedList(machine, request, request.argument)).list : undefined;
  for (const doubt of list ? doubtLines(list, dialogue.messages) : []) dialogue.printError(doubt);
  const { forReading, readReport } = await import('../setup/reports.ts');
  const isData = request.json || request.csv;
  // The names of lists are data too, and data is never translated.
  const report = await readReport(isData ? { ...machine, messages: en } : machine, request, list);
  if (request.json) await printReportJson(dialogue, report);
  else if (request.csv)
    await printEach(dialogue, (await import('../progress/csv.ts')).csvOf(report), (line) => line);
  else {
    const { reportLines } = await import('../plain/report.ts');
    await printEach(dialogue, reportLines(forReading(report), dialogue), (line) => `${line}\n`);
  }
  if (report.unfinished.length === 0) return;
  const { unfinishedLines } = await import('../messages/report.ts');
  const named = isData ? unfinishedLines(report, dialogue.messages) : [];
  for (const line of [...named, dialogue.messages.report.howToCollect]) dialogue.printError(line);
}

async function printReportJson(dialogue: Dialogue, { players, tests, unfinished }: Report): Promise<void> {
  const others = unfinished.length > 0 ? { unfinished: unfinished.map(({ id: _, ...test }) => test) } : {};
  if (tests)
    return printJson(
      dialogue,
      'tests',
      tests.map(({ id: _, wordsHash: __, ...record }): TestRecord => record),
      others,
    );
  const { rowsOf } = await import('../progress/report-rows.ts');
  return printJson(dialogue, 'rows', rowsOf(players), others);
}

async function printChallenge(dialogue: Dialogue, { argument, language }: Request): Promise<void> {
  const word = argument ?? (await dialogue.askSecret(dialogue.messages.start.secretWordPrompt));
  if (decodeChallenge(word)) throw new UsageProblem({ code: 'alreadyAChallenge' });
  dialogue.print(encodeChallenge(challengeFrom(word, language)));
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

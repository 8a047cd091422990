import type { Mark } from '../engine/setup.ts';
import type { Report } from '../progress/report.ts';
import { isShort, rowsOf, sharesOf } from '../progress/report-rows.ts';
import { gridOf, type MarkSheet, type SheetPaper, sheetsOf } from '../progress/sheets.ts';
import type { MarkedAnswer } from '../progress/summary.ts';
import type { Messages } from './catalog.ts';
import { displayName } from './names.ts';
import { reportSubject, sheetTitle, unfinishedLines } from './report.ts';
import { MARK_SIGNS } from './spelling.ts';

/** A table becomes one sheet of a workbook. */
export type Table = {
  readonly name: string;
  readonly title: string;
  readonly notes: readonly string[];
  readonly header: readonly Cell[];
  readonly rows: readonly (readonly Cell[])[];
};

export type Cell = { readonly value: string | number; readonly look?: Look } | undefined;
export type Look = Mark | 'average' | 'share' | 'strong' | 'wrapped' | 'turned';

/** A skipped word is shaded, but the shading may not print. */
const NO_ANSWER = '–';

/** The marks are the grid and then each test. */
export function tablesOf(report: Report, messages: Messages): Table[] {
  if (!report.tests) return progressTables(report, messages);
  const sheets = sheetsOf(report.tests);
  return [gridTable(report, sheets, messages), ...sheets.map((sheet) => testTable(sheet, messages))];
}

function gridTable(report: Report, sheets: readonly MarkSheet[], messages: Messages): Table {
  const { pupil, overall, average, outOf, marks } = messages.report.columns;
  const rows = gridOf(sheets).map((row) => [
    cell(displayName(row.player, messages)),
    ...sheets.map((sheet) => markCell(row.papers.get(sheet))),
    cell(row.overall, 'share'),
  ]);
  return {
    name: marks,
    title: messages.report.titleOn(reportSubject(report, messages)),
    notes: unfinishedLines(report, messages),
    header: [
      cell(pupil),
      ...sheets.map((sheet) => cell([sheet.number, sheet.date, sheet.list].join('\n'), 'wrapped')),
      cell(overall, 'wrapped'),
    ],
    rows: [
      ...rows,
      [cell(average, 'strong'), ...sheets.map((sheet) => cell(sheet.average, 'average'))],
      [cell(outOf, 'strong'), ...sheets.map(({ words }) => cell(words.length))],
    ],
  };
}

function testTable(sheet: MarkSheet, messages: Messages): Table {
  const { number, date, list, words, papers } = sheet;
  const { pupil, mark, outOf, satOn, average, rightCount, key } = messages.report.columns;
  const hasLatePaper = papers.some((paper) => paper.date !== date);
  const last = (text: string): Cell[] => (hasLatePaper ? [cell(text)] : []);
  const rows = papers.map((paper) => [
    cell(displayName(paper.player, messages)),
    markCell(paper),
    cell(paper.blank ? undefined : paper.outOf),
    ...paper.answers.map(answerCell),
    ...last(paper.date),
  ]);
  const rightAt = (_: string, place: number): Cell =>
    cell(papers.filter(({ answers }) => answers[place]?.mark === 'right').length);
  return {
    name: `${number}. ${date} ${list}`,
    title: list,
    notes: [sheetTitle(sheet, messages), key],
    header: [cell(pupil), ...[mark, outOf, ...words].map((text) => cell(text, 'turned')), ...last(satOn)],
    rows: [
      ...rows,
      [cell(average, 'strong'), cell(sheet.average, 'average')],
      [cell(rightCount, 'strong'), undefined, undefined, ...words.map(rightAt)],
    ],
  };
}

function markCell(paper: SheetPaper | undefined): Cell {
  return cell(paper?.blank ? undefined : paper?.mark);
}

/** Anything but a right answer is shown just as it was typed. */
function answerCell(answer: MarkedAnswer | undefined): Cell {
  if (!answer) return undefined;
  const { mark, typed, corrected } = answer;
  if (mark !== 'right') return cell(typed || NO_ANSWER, mark);
  return cell(corrected ? `${MARK_SIGNS.right} ${typed}`.trim() : MARK_SIGNS.right, mark);
}

/** A long report leaves out the words that a player has not begun, which could be more rows than a sheet holds. */
function progressTables(report: Report, messages: Messages): Table[] {
  const { columns, states, progress, mostMissed, titleOn } = messages.report;
  const nameOf = (name: string): string => displayName(name, messages);
  const table = (name: string, header: string[], rows: (string | number | undefined)[][]): Table => ({
    name,
    title: titleOn(reportSubject(report, messages)),
    notes: [name, ...unfinishedLines(report, messages)],
    header: header.map((text) => cell(text)),
    rows: rows.map((row) => row.map((value) => cell(value))),
  });
  const shares = report.players.map((player) => {
    const { known, learning, new: fresh } = sharesOf(player);
    return [nameOf(player.name), known, learning, fresh];
  });
  const missed = report.mostMissed.map(({ word, misses, players, spellings }) => [
    word,
    misses,
    players.length,
    [...spellings.keys()].join(', '),
  ]);
  const begun = report.players.map((player) => ({
    ...player,
    cards: player.cards.filter((card) => player.progress.has(card)),
  }));
  const words = Array.from(rowsOf(isShort(report) ? report.players : begun), (row) => {
    const { player, word, clue, state, tries, misses, helped, due, lastWrong } = row;
    return [nameOf(player), word, clue, states[state], tries, misses, helped, due, lastWrong];
  });
  const { pupil, word, clue, state, tries, misses, helped, due, typed } = columns;
  return [
    table(progress, [pupil, states.known, states.learning, states.new], shares),
    table(mostMissed, [word, misses, columns.pupils, typed], missed),
    table(columns.wordByWord, [pupil, word, clue, state, tries, misses, helped, due, typed], words),
  ];
}

function cell(value: string | number | undefined, look?: Look): Cell {
  return value === undefined ? undefined : { value, look };
}

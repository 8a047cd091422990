import stringWidth from 'string-width';
import type { Messages } from '../messages/catalog.ts';
import { displayName } from '../messages/names.ts';
import {
  emptyReportText,
  type Grid,
  gridsOf,
  markText,
  mistakesText,
  reportSubject,
  type Section,
  sectionsOf,
  sheetHeading,
  sheetNotes,
  sheetTitle,
  unfinishedLines,
} from '../messages/report.ts';
import { MARK_SIGNS } from '../messages/spelling.ts';
import type { PlayerReport, Report } from '../progress/report.ts';
import { barOf, isShort, sharesOf } from '../progress/report-rows.ts';
import { gridOf, type MarkSheet, sheetsOf } from '../progress/sheets.ts';
import type { Dialogue } from './dialogue.ts';
import type { Style } from './style.ts';

const BAR_WIDTH = 20;
/** A file has no width, so its grid holds a school year. */
const TESTS_IN_A_FILE = 40;
// A grid needs about this many columns for its names and totals, and for each test.
const NAMES_WIDTH = 26;
const TEST_WIDTH = 7;

/** A screen reader is given no bars, grids or padding. */
export function reportLines(report: Report, { style, streams }: Dialogue): string[] {
  const { messages } = style;
  const { columns } = { columns: 0, ...streams.output };
  const across = columns ? Math.max(1, Math.floor((columns - NAMES_WIDTH) / TEST_WIDTH)) : TESTS_IN_A_FILE;
  const unfinished = unfinishedLines(report, messages);
  const body = report.tests
    ? marksLines(report, sheetsOf(report.tests), across, style)
    : progressLines(report, style);
  return [
    messages.report.titleOn(reportSubject(report, messages)),
    ...(body.length > 0 ? body : [emptyReportText(report, messages)]),
    ...(unfinished.length > 0 ? ['', ...unfinished] : []),
  ];
}

/** Several tests open with their grid. The latest test comes next. */
function marksLines(report: Report, sheets: readonly MarkSheet[], across: number, style: Style): string[] {
  const { messages, isSpoken } = style;
  const hasGrid = sheets.length > 1;
  const tests = sheets
    .toReversed()
    .flatMap((sheet) => ['', ...sheetHeading(sheet, report, hasGrid, messages), ...sheetLines(sheet, style)]);
  if (!hasGrid) return tests;
  const grid = isSpoken
    ? ['', ...spokenGrid(sheets, messages)]
    : gridsOf(sheets, across, messages).flatMap(gridLines);
  return [...grid, '', ...sheets.map((sheet) => `  ${messages.report.columns.testHeading(sheet)}`), ...tests];
}

function gridLines({ header, rows }: Grid): string[] {
  const lines = [header, ...rows];
  const widths = header.map((_, column) => Math.max(...lines.map((line) => stringWidth(line[column] ?? ''))));
  const padded = (text: string, column: number): string => {
    const gap = ' '.repeat((widths[column] ?? 0) - stringWidth(text));
    return column === 0 ? text + gap : gap + text;
  };
  return ['', ...lines.map((line) => `  ${line.map(padded).join('  ')}`.trimEnd())];
}

function spokenGrid(sheets: readonly MarkSheet[], messages: Messages): string[] {
  const { pupilMarks, markInTest } = messages.report;
  return gridOf(sheets).flatMap(({ player, papers, overall }) => {
    if (overall === undefined) return [];
    const marks = [...papers].flatMap(([{ number }, { blank, mark, outOf }]) =>
      blank ? [] : markInTest(number, mark, outOf),
    );
    return `  ${pupilMarks(displayName(player, messages), marks, messages.format.percent(overall))}`;
  });
}

function progressLines(report: Report, { messages, isSpoken }: Style): string[] {
  const { players, list } = report;
  if (players.length === 0) return [];
  const progress: Section = {
    heading: isSpoken ? messages.report.progress : messages.report.progressWithKey,
    rows: players.map((player) => [
      displayName(player.name, messages),
      (isSpoken ? '' : barText(player)) + messages.report.shares(sharesOf(player)),
    ]),
  };
  return [
    ...[progress, ...sectionsOf(report, messages)].flatMap((section) => sectionLines(section, isSpoken)),
    ...(isShort(report) ? [] : ['', messages.report.tooManyRows]),
    ...(list ? [] : ['', messages.report.nameAList]),
  ];
}

function sectionLines({ heading, rows }: Section, isSpoken: boolean): string[] {
  const width = Math.max(...rows.map(([label]) => stringWidth(label)));
  const gap = (label: string): string => (isSpoken ? ': ' : ' '.repeat(width - stringWidth(label) + 2));
  return ['', heading, ...rows.map(([label, text]) => `  ${label}${gap(label)}${text}`)];
}

/** Prints a grid of pupils and numbered words, and then each word with what was typed for it. */
function sheetLines(sheet: MarkSheet, { messages, isSpoken }: Style): string[] {
  const { words } = sheet;
  const papers = sheet.papers
    .filter(({ blank }) => !blank)
    .map((paper) => ({ ...paper, player: displayName(paper.player, messages) }));
  const notes = sheetNotes(sheet, messages).map((note) => `  ${note}`);
  if (papers.length === 0) return [sheetTitle(sheet, messages), ...notes];
  const width = Math.max(...papers.map(({ player }) => stringWidth(player)));
  const cell = (text: string | number): string => `${text}`.padStart(`${words.length}`.length + 1);
  const lead = (name: string, mark: string): string =>
    `  ${name}${' '.repeat(width - stringWidth(name))}  ${mark.padStart(`${words.length}/${words.length}`.length)} `;
  const rows = papers.map((paper) =>
    isSpoken
      ? `  ${messages.report.playerMark(paper.player, paper.mark, paper.outOf)}`
      : lead(paper.player, markText(paper)) +
        paper.answers.map((answer) => cell(answer ? MARK_SIGNS[answer.mark] : '')).join(''),
  );
  const numbers = lead('', '') + words.map((_, place) => cell(place + 1)).join('');
  const mistakes = words.map(
    (word, place) => ` ${cell(place + 1)}. ${word}: ${mistakesText(sheet, place, messages)}`,
  );
  return [sheetTitle(sheet, messages), ...(isSpoken ? [] : [numbers]), ...rows, ...notes, '', ...mistakes];
}

function barText(player: PlayerReport): string {
  const bar = barOf(player, BAR_WIDTH);
  return `[${'#'.repeat(bar.known)}${'+'.repeat(bar.learning)}${'.'.repeat(bar.new)}]  `;
}

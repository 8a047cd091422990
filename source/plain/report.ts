import stringWidth from 'string-width';
import type { Messages } from '../messages/catalog.ts';
import { displayName } from '../messages/names.ts';
import {
  emptyReportText,
  mistakesText,
  reportSubject,
  type Section,
  sectionsOf,
  sheetTitle,
} from '../messages/report.ts';
import { MARK_SIGNS } from '../messages/spelling.ts';
import type { PlayerReport, Report } from '../progress/report.ts';
import { barOf, isShort, sharesOf } from '../progress/report-rows.ts';
import { type Sheet, sheetsOf } from '../progress/sheets.ts';
import type { Dialogue } from './dialogue.ts';

const BAR_WIDTH = 20;

/** A screen reader is given no bars, grids or padding. */
export function reportLines(report: Report, { messages, streams: { isSpoken = false } }: Dialogue): string[] {
  const { players, tests = [], list } = report;
  const title = messages.report.titleOn(reportSubject(report, messages));
  if (tests.length > 0)
    return [title, ...sheetsOf(tests).flatMap((sheet) => sheetLines(sheet, messages, isSpoken))];
  if (players.length === 0) return [title, emptyReportText(report, messages)];

  const progress: Section = {
    heading: isSpoken ? messages.report.progress : messages.report.progressWithKey,
    rows: players.map((player) => [
      displayName(player.name, messages),
      (isSpoken ? '' : barText(player)) + messages.report.shares(sharesOf(player)),
    ]),
  };
  return [
    title,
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
function sheetLines(sheet: Sheet, messages: Messages, isSpoken: boolean): string[] {
  const { words } = sheet;
  const papers = sheet.papers.map((paper) => ({ ...paper, player: displayName(paper.player, messages) }));
  const width = Math.max(...papers.map(({ player }) => stringWidth(player)));
  const cell = (text: string | number): string => `${text}`.padStart(`${words.length}`.length + 1);
  const lead = (name: string, mark: string): string =>
    `  ${name}${' '.repeat(width - stringWidth(name))}  ${mark.padStart(`${words.length}/${words.length}`.length)} `;
  const rows = papers.map(({ player, mark, outOf, answers }) =>
    isSpoken
      ? `  ${messages.report.playerMark(player, mark, outOf)}`
      : lead(player, `${mark}/${outOf}`) + answers.map((answer) => cell(MARK_SIGNS[answer.mark])).join(''),
  );
  const numbers = lead('', '') + words.map((_, place) => cell(place + 1)).join('');
  const mistakes = words.map(
    (word, place) => ` ${cell(place + 1)}. ${word}: ${mistakesText(sheet, place, messages)}`,
  );
  return ['', sheetTitle(sheet, messages), ...(isSpoken ? [] : [numbers]), ...rows, '', ...mistakes];
}

function barText(player: PlayerReport): string {
  const bar = barOf(player, BAR_WIDTH);
  return `[${'#'.repeat(bar.known)}${'+'.repeat(bar.learning)}${'.'.repeat(bar.new)}]  `;
}

import stringWidth from 'string-width';
import { type Sheet, sheetsOf, slipsText } from '../messages/marks.ts';
import {
  barOf,
  emptyReportText,
  isShort,
  type Report,
  reportTitle,
  sectionsOf,
  sharesText,
  TOO_MANY_ROWS,
} from '../messages/report.ts';
import { MARK_SIGNS } from '../messages/spelling.ts';
import type { PlayerReport } from '../progress/report.ts';

const BAR_WIDTH = 20;

export function reportLines(report: Report, isSpoken = false): string[] {
  const { players } = report;
  const title = `Report: ${reportTitle(report)}`;
  if (report.tests?.length)
    return [title, ...sheetsOf(report.tests).flatMap((sheet) => sheetLines(sheet, isSpoken))];
  if (players.length === 0) return [title, emptyReportText(report)];

  const section = (heading: string, rows: readonly (readonly [string, string])[]): string[] => {
    const width = Math.max(...rows.map(([label]) => stringWidth(label)));
    const gap = (label: string): string => (isSpoken ? ': ' : ' '.repeat(width - stringWidth(label) + 2));
    return ['', heading, ...rows.map(([label, text]) => `  ${label}${gap(label)}${text}`)];
  };
  return [
    title,
    ...section(
      isSpoken ? 'Progress' : 'Progress (# known, + learning, . new)',
      players.map((player) => [player.name, `${isSpoken ? '' : barText(player)}${sharesText(player)}`]),
    ),
    ...sectionsOf(report).flatMap(({ heading, rows }) => section(heading, rows)),
    ...(isShort(report) ? [] : ['', TOO_MANY_ROWS]),
    ...(report.list ? [] : ['', 'For every player and word of one list, run: wordguess-tui report FILE']),
  ];
}

/** A grid of pupils and numbered words, and then each word with what was typed for it. */
function sheetLines(sheet: Sheet, isSpoken: boolean): string[] {
  const { title, words, papers } = sheet;
  const width = Math.max(...papers.map(({ player }) => stringWidth(player)));
  const cell = (text: string | number): string => `${text}`.padStart(`${words.length}`.length + 1);
  const lead = (name: string, mark: string): string =>
    `  ${name}${' '.repeat(width - stringWidth(name))}  ${mark.padStart(`${words.length}/${words.length}`.length)} `;
  const rows = papers.map(({ player, mark, outOf, answers }) =>
    isSpoken
      ? `  ${player}: ${mark} of ${outOf}`
      : lead(player, `${mark}/${outOf}`) + answers.map((answer) => cell(MARK_SIGNS[answer.mark])).join(''),
  );
  const numbers = lead('', '') + words.map((_, place) => cell(place + 1)).join('');
  const slips = words.map((word, place) => ` ${cell(place + 1)}. ${word}: ${slipsText(sheet, place)}`);
  return ['', title, ...(isSpoken ? [] : [numbers]), ...rows, '', ...slips];
}

function barText(player: PlayerReport): string {
  const bar = barOf(player, BAR_WIDTH);
  return `[${'#'.repeat(bar.known)}${'+'.repeat(bar.learning)}${'.'.repeat(bar.new)}]  `;
}

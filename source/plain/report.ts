import stringWidth from 'string-width';
import {
  barOf,
  emptyReportText,
  isShort,
  missesText,
  type Report,
  reportTitle,
  sharesText,
  TOO_MANY_ROWS,
  wordByWord,
} from '../messages/report.ts';
import type { PlayerReport } from '../progress/report.ts';

const BAR_WIDTH = 20;

export function reportLines(report: Report, isSpoken = false): string[] {
  const { players, mostMissed } = report;
  const title = `Report: ${reportTitle(report)}`;
  if (players.length === 0) return [title, emptyReportText(report)];

  const section = (heading: string, rows: readonly (readonly [string, string])[]): string[] => {
    const width = Math.max(...rows.map(([label]) => stringWidth(label)));
    const gap = (label: string): string => (isSpoken ? ': ' : ' '.repeat(width - stringWidth(label) + 2));
    return rows.length > 0
      ? ['', heading, ...rows.map(([label, text]) => `  ${label}${gap(label)}${text}`)]
      : [];
  };
  return [
    title,
    ...section(
      isSpoken ? 'Progress' : 'Progress (# known, + learning, . new)',
      players.map((player) => [player.name, `${isSpoken ? '' : barText(player)}${sharesText(player)}`]),
    ),
    ...section(
      'Most missed',
      mostMissed.map((word) => [word.word, missesText(word)]),
    ),
    ...(isShort(report)
      ? players.flatMap((player) => section(player.name, wordByWord(player)))
      : ['', TOO_MANY_ROWS]),
    ...(report.list ? [] : ['', 'For every player and word of one list, run: wordguess-tui report FILE']),
  ];
}

function barText(player: PlayerReport): string {
  const bar = barOf(player, BAR_WIDTH);
  return `[${'#'.repeat(bar.known)}${'+'.repeat(bar.learning)}${'.'.repeat(bar.new)}]  `;
}

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { type Grid, gridsOf, markText } from '../../messages/report.ts';
import type { MarkSheet } from '../../progress/sheets.ts';
import { Cell } from '../components/cell.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { labelWidthOf } from './progress-rows.tsx';

const GAP = 2;

/** Gives the grid of pupils and tests row by row, and then what each of its numbers stands for. */
export function overviewRows(
  sheets: readonly MarkSheet[],
  width: number,
  messages: Messages,
): ReactElement[] {
  const { all, average, testHeading } = messages.report.columns;
  const papers = sheets.flatMap((sheet) => sheet.papers);
  const names = new Set(papers.map(({ player }) => displayName(player, messages)));
  const nameWidth = labelWidthOf([average, ...names], width);
  const cellWidth = widest([all, messages.format.percent(1), ...new Set(papers.map(markText))]) + GAP;
  const across = Math.max(1, Math.floor((width - nameWidth) / cellWidth) - 1);
  const rowsOf = ({ header, rows }: Grid): ReactElement[] =>
    [header, ...rows].map(([name = '', ...cells], row) => {
      const color = row === 0 || row === rows.length ? COLOUR.quiet : undefined;
      return (
        <Box key={`grid ${header[1]} ${row}`} marginTop={row === 0 ? 1 : 0}>
          <Cell text={name} width={nameWidth} color={color} bold={!color} />
          {cells.map((text, column) => (
            <Cell key={column} text={text} width={cellWidth} color={color} align="flex-end" />
          ))}
        </Box>
      );
    });
  return [
    ...gridsOf(sheets, across, messages).flatMap(rowsOf),
    ...sheets.map((sheet) => (
      <Box key={`test ${sheet.number}`} marginTop={sheet.number === 1 ? 1 : 0}>
        <Paragraph text={testHeading(sheet)} color={COLOUR.quiet} />
      </Box>
    )),
  ];
}

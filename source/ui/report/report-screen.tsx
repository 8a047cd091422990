import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Sheet, sheetsOf, slipsText } from '../../messages/marks.ts';
import { emptyReportText, type Report, reportTitle } from '../../messages/report.ts';
import { Cell } from '../components/cell.tsx';
import { usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { TextPage } from '../components/text-page.tsx';
import { MARK_LOOKS } from '../spelling/marks.ts';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { progressRows } from './progress-rows.tsx';

type Props = { readonly report: Report; readonly onBack: () => void };

/** The words' numbers come again after so many pupils, since the top of a class's grid scrolls away. */
const PUPILS_TO_A_HEADING = 10;

export function ReportScreen({ report, onBack }: Props): ReactElement {
  const { columns } = usePageSize();
  const { players, tests } = report;
  const rows = tests
    ? sheetsOf(tests).flatMap((sheet, place) => sheetRows(sheet, columns, place))
    : players.length > 0 && progressRows(report, columns);
  return (
    <TextPage title="Report" onBack={onBack}>
      <Paragraph text={reportTitle(report)} width={columns} bold color={COLOUR.accent} />
      {rows && rows.length > 0 ? rows : <Paragraph text={emptyReportText(report)} width={columns} />}
    </TextPage>
  );
}

/** A grid of pupils and numbered words, in as many parts as its width needs, and then what was typed for each word. */
function sheetRows(sheet: Sheet, width: number, key: number): ReactElement[] {
  const { title, words, papers } = sheet;
  const nameWidth = Math.min(widest(papers.map(({ player }) => player)), Math.floor(width / 3)) + 1;
  const markWidth = `${words.length}/${words.length}`.length + 1;
  const cellWidth = `${words.length}`.length + 1;
  const across = Math.max(1, Math.floor((width - nameWidth - markWidth) / cellWidth));
  const grids = Array.from({ length: Math.ceil(words.length / across) }, (_, part) => {
    const from = part * across;
    const numbers = words
      .slice(from, from + across)
      .map((_word, place) => `${from + place + 1}`.padStart(cellWidth));
    return papers.map(({ player, mark, outOf, answers }, row) => (
      <Box key={`${key} ${part} ${row}`} flexDirection="column">
        {row % PUPILS_TO_A_HEADING === 0 && (
          <Text color={COLOUR.quiet}>{' '.repeat(nameWidth + markWidth) + numbers.join('')}</Text>
        )}
        <Box>
          <Box width={nameWidth}>
            <Cell text={player} width={nameWidth - 1} bold />
          </Box>
          <Cell text={`${mark}/${outOf}`} width={markWidth} align="flex-end" />
          <Text>
            {answers.slice(from, from + across).map((answer, place) => (
              <Text key={place} color={MARK_LOOKS[answer.mark].colour}>
                {MARK_LOOKS[answer.mark].sign.padStart(cellWidth)}
              </Text>
            ))}
          </Text>
        </Box>
      </Box>
    ));
  });
  const wordWidth = Math.min(widest(words) + cellWidth + 3, Math.floor(width / 2));
  const slips = words.map((word, place) => (
    <Box key={`${key} word ${place}`} marginTop={place === 0 ? 1 : 0}>
      <Cell text={`${`${place + 1}.`.padStart(cellWidth)} ${word}`} width={wordWidth} bold />
      <Paragraph text={slipsText(sheet, place)} width={width - wordWidth} />
    </Box>
  ));
  const heading = (
    <Box key={key} marginTop={1}>
      <Paragraph text={title} width={width} bold />
    </Box>
  );
  return [heading, ...grids.flat(), ...slips];
}

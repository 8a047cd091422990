import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { markText, mistakesText, sheetNotes, sheetTitle } from '../../messages/report.ts';
import type { MarkSheet } from '../../progress/sheets.ts';
import { Cell } from '../components/cell.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { MARK_LOOKS } from '../spelling/marks.ts';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { labelWidthOf } from './progress-rows.tsx';

/** The words' numbers come again after this many pupils, since the top of a class's grid scrolls away. */
const PUPILS_TO_A_HEADING = 10;

/** Gives a sheet row by row: its title, a grid of marks, and then what was typed for each word. */
export function sheetRows(
  sheet: MarkSheet,
  heading: readonly string[],
  width: number,
  messages: Messages,
): ReactElement[] {
  const { words, number: key } = sheet;
  const numberWidth = `${words.length}.`.length;
  const labels = words.map((word, place) => `${`${place + 1}.`.padStart(numberWidth)} ${word}`);
  const labelWidth = Math.min(widest(labels) + 2, Math.floor(width / 2));
  return [
    <Box key={key} marginTop={1} flexDirection="column">
      {[...heading, sheetTitle(sheet, messages)].map((line) => (
        <Paragraph key={line} text={line} bold />
      ))}
    </Box>,
    ...gridRows(sheet, width, messages),
    ...sheetNotes(sheet, messages).map((note) => (
      <Paragraph key={`${key} ${note}`} text={note} color={COLOUR.quiet} />
    )),
    ...labels.map((label, place) => (
      <Box key={`${key} word ${place}`} marginTop={place === 0 ? 1 : 0}>
        <Cell text={label} width={labelWidth} bold />
        <Box flexGrow={1} flexBasis={0}>
          <Paragraph text={mistakesText(sheet, place, messages)} />
        </Box>
      </Box>
    )),
  ];
}

/** A grid that is wider than the page comes in parts, so that each mark stays under its word's number. */
function gridRows(sheet: MarkSheet, width: number, messages: Messages): ReactElement[] {
  const { words, number: key } = sheet;
  const papers = sheet.papers.filter(({ blank }) => !blank);
  const names = papers.map(({ player }) => displayName(player, messages));
  const nameWidth = labelWidthOf(names, width);
  const markWidth = `${words.length}/${words.length}`.length + 2;
  const cellWidth = `${words.length}`.length + 1;
  const across = Math.max(1, Math.floor((width - nameWidth - markWidth) / cellWidth));
  const starts = [...words.keys()].filter((place) => place % across === 0);
  return starts.flatMap((from) => {
    const numbers = words
      .slice(from, from + across)
      .map((_, place) => `${from + place + 1}`.padStart(cellWidth));
    return papers.map((paper, row) => (
      <Box key={`${key} ${from} ${row}`} flexDirection="column">
        {row % PUPILS_TO_A_HEADING === 0 && (
          <Text color={COLOUR.quiet}>{' '.repeat(nameWidth + markWidth) + numbers.join('')}</Text>
        )}
        <Box>
          <Cell text={names[row] ?? ''} width={nameWidth} bold />
          <Cell text={markText(paper)} width={markWidth} align="flex-end" />
          <Text>
            {paper.answers.slice(from, from + across).map((answer, place) => (
              <Text key={place} color={answer && MARK_LOOKS[answer.mark].colour}>
                {(answer ? MARK_LOOKS[answer.mark].sign : '').padStart(cellWidth)}
              </Text>
            ))}
          </Text>
        </Box>
      </Box>
    ));
  });
}

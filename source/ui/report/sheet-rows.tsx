import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { mistakesText, sheetTitle } from '../../messages/report.ts';
import type { Sheet } from '../../progress/sheets.ts';
import { Cell } from '../components/cell.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { MARK_LOOKS } from '../spelling/marks.ts';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { labelWidthOf } from './progress-rows.tsx';

/** The words' numbers come again after this many pupils, since the top of a class's grid scrolls away. */
const PUPILS_TO_A_HEADING = 10;

/** Gives a sheet row by row: its title, a grid of marks, and then what was typed for each word. */
export function sheetRows(sheet: Sheet, key: number, width: number, messages: Messages): ReactElement[] {
  const { words } = sheet;
  const numberWidth = `${words.length}.`.length;
  const labels = words.map((word, place) => `${`${place + 1}.`.padStart(numberWidth)} ${word}`);
  const labelWidth = Math.min(widest(labels) + 2, Math.floor(width / 2));
  return [
    <Box key={key} marginTop={1}>
      <Paragraph text={sheetTitle(sheet, messages)} bold />
    </Box>,
    ...gridRows(sheet, key, width, messages),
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
function gridRows({ words, papers }: Sheet, key: number, width: number, messages: Messages): ReactElement[] {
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
    return papers.map(({ mark, outOf, answers }, row) => (
      <Box key={`${key} ${from} ${row}`} flexDirection="column">
        {row % PUPILS_TO_A_HEADING === 0 && (
          <Text color={COLOUR.quiet}>{' '.repeat(nameWidth + markWidth) + numbers.join('')}</Text>
        )}
        <Box>
          <Cell text={names[row] ?? ''} width={nameWidth} bold />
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
}

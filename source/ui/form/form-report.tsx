import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Cell } from '../components/cell.tsx';
import type { Size } from '../display.ts';
import { cut, linesOf, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import type { Report } from './use-form.ts';

type Props = { readonly report: Report; readonly about?: string; readonly size: Size };

const FEWEST_PREVIEW_ROWS = 3;
const MOST_NOTE_ROWS = 4;

/** The rows to keep free for it. */
export function reportRows(report: Report, about: string | undefined, width: number): number {
  const preview = Math.min(FEWEST_PREVIEW_ROWS, report.preview?.length ?? 0);
  return 1 + Number(about !== undefined) + preview + saidIn(report, width).length;
}

/** What a form says of its values: the count, any notes or problem, and the first words of a file. */
export function FormReport({ report, about, size: { columns, rows } }: Props): ReactElement {
  const { preview = [], isProblem } = report;
  const hasGap = rows >= reportRows(report, about, columns);
  const said = saidIn(report, columns).slice(0, rows);
  const previewRows = Math.max(0, rows - said.length - Number(hasGap) - Number(about !== undefined));
  const entries = preview.slice(0, previewRows);
  const wordWidth = Math.min(widest(entries.map(({ word }) => word)), Math.floor(columns / 2));
  const noteColour = isProblem ? COLOUR.bad : COLOUR.note;
  return (
    <Box flexDirection="column" height={rows} paddingTop={Number(hasGap)}>
      {about && said.length < rows && <Text color={COLOUR.quiet}>{cut(about, columns)}</Text>}
      {said.map(({ text, isNote }) => (
        <Text key={text} color={isNote ? noteColour : undefined}>
          {text}
        </Text>
      ))}
      {entries.map(({ word, clue = '' }, row) => (
        <Box key={row} gap={2} paddingLeft={2}>
          <Cell text={word} width={wordWidth} bold />
          <Cell text={clue} width={columns - wordWidth - 4} color={COLOUR.quiet} />
        </Box>
      ))}
    </Box>
  );
}

function saidIn(
  { lines: [first, ...notes], isProblem }: Report,
  width: number,
): { text: string; isNote: boolean }[] {
  if (first === undefined) return [];
  const opening = linesOf(isProblem ? `✗ ${first}` : first, width).map((text) => ({
    text,
    isNote: !!isProblem,
  }));
  const rest = notes.flatMap((note) => linesOf(note, width)).slice(0, MOST_NOTE_ROWS);
  return [...opening, ...rest.map((text) => ({ text, isNote: true }))];
}

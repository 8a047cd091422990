import { Box } from 'ink';
import type { ReactElement } from 'react';
import { BigText } from '../components/big-text.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { type FontSize, textWidth } from '../font/lettering.ts';
import { linesOf } from '../text.ts';

type Props = { readonly text: string; readonly room: Size; readonly color?: string };
type Setting = { readonly size: FontSize; readonly lines: readonly string[] };

const SIZES = [11, 7, 4] as const;

/** A sentence for the back of a room: in the largest letters that fit, or else in bold. */
export function LargeText({ text, room, color }: Props): ReactElement {
  const { size, lines } = settingOf(text, room, useDisplay().isAscii);
  if (size === 1)
    return <Paragraph text={text} width={room.columns} mostRows={room.rows} isCentred bold color={color} />;
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {lines.map((line, row) => (
        <BigText key={row} text={line} size={size} color={color} />
      ))}
    </Box>
  );
}

export function rowsForLargeText(text: string, room: Size, isAscii: boolean): number {
  const { size, lines } = settingOf(text, room, isAscii);
  return size * lines.length;
}

function settingOf(text: string, { columns, rows }: Size, isAscii: boolean): Setting {
  for (const size of isAscii ? [] : SIZES.filter((height) => height <= rows)) {
    const fits = (line: string): boolean => textWidth(line, size) <= columns;
    const lines: string[] = [];
    for (const word of text.toUpperCase().split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    if (lines.length * size <= rows && lines.every(fits)) return { size, lines };
  }
  return { size: 1, lines: linesOf(text, columns, rows) };
}

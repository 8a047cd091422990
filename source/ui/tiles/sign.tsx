import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Size } from '../display.ts';
import { blocksOf } from '../font/lettering.ts';
import { canDraw, LINE_ROWS, lineBitmap, lineWidth } from './small-letters.ts';

/** A sentence broken into lines of letters that can be read from the back of a room. */
export type Lettered = { readonly text: string; readonly scale: number; readonly rows: number };

const SCALES = [2, 1];
const LETTER_COLUMNS = 4;

/** The largest lettering that fits. Gives nothing if none does, or if the font lacks a character. */
export function lettered(sentence: string, room: Size): Lettered | undefined {
  // Greek and Cyrillic are drawn only as capitals.
  const text = [sentence, sentence.toUpperCase()].find(canDraw);
  if (!text) return undefined;
  for (const scale of SCALES) {
    const lines = evenLines(text.split(/ +/), Math.floor(room.columns / scale));
    const rows = lines.length * LINE_ROWS * scale;
    const fits = rows <= room.rows && lines.every((line) => lineWidth(line) * scale <= room.columns);
    if (fits) return { text: lines.join('\n'), scale, rows };
  }
  return undefined;
}

export const Sign = memo(function Sign({ text, scale, color }: Lettered & { color?: string }): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {text.split('\n').map((line, row) => (
        <Text key={row} color={color}>
          {blocksOf(lineBitmap(line, scale))}
        </Text>
      ))}
    </Box>
  );
});

/** As few lines as can be, and then about equally long, so that no word is left by itself. */
function evenLines(words: readonly string[], columns: number): string[] {
  const fewest = wrapped(words, columns);
  for (let width = lineWidth(words.join(' ')) / fewest.length; width < columns; width += LETTER_COLUMNS) {
    const even = wrapped(words, width);
    if (even.length === fewest.length) return even;
  }
  return fewest;
}

function wrapped(words: readonly string[], columns: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && lineWidth(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { bookLettering } from '../font/book-lettering.ts';
import { linesOf, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';

type Props = Size & {
  readonly text: string;
  readonly color?: string;
  /** Large letters come with ordinary ones, which can be selected and are surer to read, unless this is false. */
  readonly hasCaption?: boolean;
};

const LONGEST_LINE = 64;
/** A card's border and padding. */
const CARD: Size = { columns: 10, rows: 4 };

/** A text in its own letter case, as large as the room allows. What the font cannot draw is put on a card. */
export const LargeText = memo(function LargeText(props: Props): ReactElement {
  const { text, color, columns, rows, hasCaption = true } = props;
  const captionRows = hasCaption ? linesOf(text, columns).length : 0;
  const blocks = useDisplay().isAscii
    ? undefined
    : bookLettering(text, { columns, rows: rows - captionRows });
  if (blocks) {
    return (
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Text color={color}>{blocks}</Text>
        <Paragraph text={text} width={columns} mostRows={captionRows} isCentred color={COLOUR.quiet} />
      </Box>
    );
  }

  const width = evenWidth(text, Math.min(LONGEST_LINE, columns - CARD.columns));
  if (linesOf(text, width).length + CARD.rows > rows)
    return (
      <Paragraph text={text} width={columns} mostRows={Math.max(1, rows)} isCentred bold color={color} />
    );
  return (
    <Box borderStyle="bold" borderColor={color ?? COLOUR.accent} paddingX={4} paddingY={1} flexShrink={0}>
      <Paragraph text={text} width={width} isCentred bold color={color} />
    </Box>
  );
});

/** The least width that takes no more lines, so that no word is left by itself. */
function evenWidth(text: string, most: number): number {
  const { length } = linesOf(text, most);
  const least = widest(text.split(' '));
  let width = most;
  while (length > 1 && width > least && linesOf(text, width - 1).length === length) width--;
  return width;
}

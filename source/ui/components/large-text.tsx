import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { type Size, useDisplay } from '../display.ts';
import { bookLettering } from '../font/book-lettering.ts';
import { linesOf, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { Paragraph } from './paragraph.tsx';

type Props = {
  readonly text: string;
  readonly space: Size;
  readonly color?: string;
  /** For what is to be studied: it comes in ordinary letters too, which can be selected and are surer to read. */
  readonly hasCaption?: boolean;
};

const LONGEST_LINE = 64;
/** A card's border and padding. */
const CARD: Size = { columns: 10, rows: 4 };

/** A text in its own letter case, as large as the space allows. What the font cannot draw is put on a card. */
export function LargeText({ text, space, color, hasCaption }: Props): ReactElement {
  const { columns, rows } = space;
  const captionRows = hasCaption ? linesOf(text, columns).length : 0;
  const blocks = useLettering(text, { columns, rows: rows - captionRows });
  if (blocks) {
    return (
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Text color={color}>{blocks}</Text>
        {hasCaption && <Paragraph text={text} width={columns} isCentred color={COLOUR.quiet} />}
      </Box>
    );
  }

  const width = cardWidth(text, space);
  if (width === undefined)
    return (
      <Paragraph text={text} width={columns} mostRows={Math.max(1, rows)} isCentred bold color={color} />
    );
  return (
    <Box
      borderStyle="bold"
      borderColor={color ?? COLOUR.accent}
      paddingX={4}
      paddingY={1}
      flexShrink={0}
      alignSelf="center"
    >
      <Paragraph text={text} width={width} isCentred bold color={color} />
    </Box>
  );
}

/** A text in half blocks. Gives nothing if it does not fit, or if the font or the terminal cannot draw it. */
export function useLettering(text: string | undefined, { columns, rows }: Size): string | undefined {
  const { isAscii } = useDisplay();
  return useMemo(
    () => (text && !isAscii ? bookLettering(text, { columns, rows }) : undefined),
    [text, isAscii, columns, rows],
  );
}

/** The least width that takes no more lines, so that no word is left by itself. Nothing if no card fits. */
function cardWidth(text: string, space: Size): number | undefined {
  const most = Math.min(LONGEST_LINE, space.columns - CARD.columns);
  const { length } = linesOf(text, most);
  if (length + CARD.rows > space.rows) return undefined;
  const least = widest(text.split(' '));
  let width = most;
  while (length > 1 && width > least && linesOf(text, width - 1).length === length) width--;
  return width;
}

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Column } from '../../engine/spelling.ts';
import { type Size, useDisplay } from '../display.ts';
import { BOOK_HEIGHT, bookLine, bookWidth } from '../font/book-face.ts';
import { blocksOf, enlarged, framed } from '../font/lettering.ts';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { DIFFERENCE_LOOKS } from './marks.ts';

type Props = { readonly columns: readonly Column[]; readonly space: Size };

/** Letters are drawn in the large font at a scale, or as text at scale 0, with a margin on each side. */
type Style = { readonly scale: number; readonly margin: number };

const STYLES: readonly Style[] = [
  { scale: 2, margin: 1 },
  { scale: 1, margin: 1 },
  { scale: 1, margin: 0.5 },
  { scale: 0, margin: 1 },
];
const TIGHTEST: Style = { scale: 0, margin: 0 };

/** Draws what was typed above the right spelling, letter over letter, with a sign wherever they differ. */
export function LinedUp({ columns, space }: Props): ReactElement {
  const { isAscii } = useDisplay();
  const labels = useMessages().spellingScreens;
  const labelWidth = widest([labels.typed, labels.right]) + 2;
  const widthIn = (style: Style): number => columns.reduce((sum, column) => sum + widthOf(column, style), 0);
  const style =
    STYLES.find(
      (tried) =>
        !(isAscii && tried.scale > 0) &&
        widthIn(tried) <= space.columns - labelWidth &&
        2 * rowsOf(tried) < space.rows,
    ) ?? TIGHTEST;
  const height = 2 * rowsOf(style) + 1;
  const lines = brokenIntoLines(columns, style, space.columns - labelWidth);
  // Where a long phrase cannot all be shown, the lines with a mistake come first.
  const most = Math.max(1, Math.floor((space.rows + 1) / (height + 1)));
  const shown = (
    lines.length > most ? lines.filter((line) => line.some(({ kind }) => kind !== 'same')) : lines
  ).slice(0, most);
  // What leaves a word nearly right has a sentence of its own.
  const mistakes = new Set(columns.flatMap(({ kind }) => (kind === 'accent' || kind === 'same' ? [] : kind)));
  const whole = (side: 'typed' | 'right'): string => columns.map((column) => column[side]).join('');
  const legend = [
    ...(style.scale > 0 ? [`${whole('typed')} → ${whole('right')}`] : []),
    ...[...mistakes].map((kind) => `${DIFFERENCE_LOOKS[kind]?.sign} ${labels.differences[kind]}`),
  ].join('    ');
  // The labels are balanced by a margin, so that the word itself is in the middle.
  const balance = Math.max(0, Math.min(labelWidth, space.columns - labelWidth - widthIn(style)));
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      <Box flexDirection="column" marginRight={balance} gap={1}>
        {shown.map((line, row) => (
          <Box key={row}>
            <Box
              width={labelWidth}
              flexShrink={0}
              flexDirection="column"
              justifyContent="space-between"
              paddingY={Math.floor(rowsOf(style) / 2)}
            >
              <Text color={COLOUR.quiet}>{labels.typed}</Text>
              <Text color={COLOUR.quiet}>{labels.right}</Text>
            </Box>
            {line.map((column, place) => (
              <Letters key={place} column={column} style={style} />
            ))}
          </Box>
        ))}
      </Box>
      {legend && shown.length * (height + 1) <= space.rows && stringWidth(legend) <= space.columns && (
        <Text color={COLOUR.quiet}>{legend}</Text>
      )}
    </Box>
  );
}

function Letters({ column, style }: { readonly column: Column; readonly style: Style }): ReactElement {
  const width = widthOf(column, style);
  const look = DIFFERENCE_LOOKS[column.kind];
  const [typed, right] = textsOf(column, style).map((text) => drawn(text, width, style));
  const isLarge = style.scale > 0;
  const stressed = (colour: string) =>
    isLarge ? { color: colour } : { color: COLOUR.onFill, backgroundColor: colour };
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Text bold={!isLarge} {...(look ? stressed(look.colour) : { color: COLOUR.quiet })}>
        {typed}
      </Text>
      <Text bold color={look?.colour}>
        {centred(look?.sign ?? ' ', width)}
      </Text>
      <Text bold={!isLarge} {...(look && column.right && stressed(COLOUR.good))}>
        {right}
      </Text>
    </Box>
  );
}

/** A gap in the attempt shows, and so does a space that is at fault. */
function textsOf({ typed, right, kind }: Column, { scale }: Style): string[] {
  if (kind === 'same') return [typed, right];
  return [typed || '_', right].map((text) => (scale > 0 ? text.replace(' ', '␣') : text));
}

/** The width is infinite if the font lacks a character. */
function widthOf(column: Column, style: Style): number {
  const widths = textsOf(column, style).map((text) =>
    style.scale > 0 ? bookWidth(text) * style.scale : stringWidth(text),
  );
  return Math.max(1, ...widths) + 2 * style.margin;
}

function rowsOf({ scale }: Style): number {
  return scale > 0 ? (BOOK_HEIGHT * scale) / 2 : 1;
}

function drawn(text: string, width: number, { scale }: Style): string {
  if (scale === 0) return centred(text, width);
  return blocksOf(framed(enlarged(bookLine(text) ?? [], scale), width, BOOK_HEIGHT * scale));
}

function centred(text: string, width: number): string {
  const spare = Math.max(0, width - stringWidth(text));
  return ' '.repeat(Math.floor(spare / 2)) + text + ' '.repeat(Math.ceil(spare / 2));
}

/** A line ends after a space where there is one. */
function brokenIntoLines(columns: readonly Column[], style: Style, width: number): (readonly Column[])[] {
  let used = 0;
  const over = columns.findIndex((column) => {
    used += widthOf(column, style);
    return used > width;
  });
  if (over < 1) return [columns];
  const end =
    columns
      .slice(0, over)
      .map(({ right }) => right)
      .lastIndexOf(' ') + 1 || over;
  return [columns.slice(0, end), ...brokenIntoLines(columns.slice(end), style, width)];
}

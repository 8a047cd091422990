import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useDisplay } from '../display.ts';
import type { Bitmap } from '../font/glyphs.ts';
import { bitmapOf, blocksOf, framed, inverted } from '../font/lettering.ts';
import { COLOUR, type Paint } from '../theme.ts';
import type { Look } from './looks.ts';

type Props = {
  /** A tile with no text is still hidden. */
  readonly text?: string;
  readonly look: Look;
  readonly fill?: Paint;
  /** The colour of the text on a tile that has no fill. */
  readonly color?: string;
  readonly isLit?: boolean;
};

/** One place in a word, or one key. Where there is no colour, a fill is solid blocks or a border. */
export const Tile = memo(function Tile({ text, look, fill, color, isLit }: Props): ReactElement {
  const { hasColour, isAscii } = useDisplay();
  const { columns, rows } = look;
  if (text === undefined) return <HiddenTile look={look} />;

  const isFilled = fill !== undefined && hasColour;
  const hasEdge = isFilled && rows > 1 && !isAscii;
  const lacksColour = fill !== undefined && !hasColour;
  const face = pixelsOf(text, look, { isInverted: lacksColour, hasEdge });
  const ink = isFilled
    ? { color: COLOUR.onFill, backgroundColor: isLit ? fill.glow : fill.colour }
    : { color };
  return (
    <Box width={columns} height={rows} flexShrink={0} flexDirection="column">
      {face ? (
        <Text {...ink}>{blocksOf(face)}</Text>
      ) : (
        <Box
          flexGrow={1}
          justifyContent="center"
          alignItems="center"
          backgroundColor={ink.backgroundColor}
          borderStyle={lacksColour && rows > 1 ? 'bold' : undefined}
          paddingTop={hasEdge ? 1 : 0}
        >
          <Text bold {...ink}>
            {text}
          </Text>
        </Box>
      )}
      {hasEdge && (
        <Text color={fill.shade} backgroundColor={ink.backgroundColor}>
          {'▄'.repeat(columns)}
        </Text>
      )}
    </Box>
  );
});

/** Gives the letter as pixels that cover the tile down to its edge, or nothing if the font lacks it. */
function pixelsOf(
  text: string,
  look: Look,
  style: { isInverted: boolean; hasEdge: boolean },
): Bitmap | undefined {
  const glyph = bitmapOf(text.toUpperCase(), look.font);
  if (!glyph) return undefined;
  const pixels = framed(glyph, look.columns, 2 * look.rows - 1);
  if (style.isInverted) return inverted(pixels);
  return style.hasEdge ? pixels.slice(0, -1) : pixels;
}

function HiddenTile({ look: { columns, rows, gap } }: Pick<Props, 'look'>): ReactElement {
  const { hasColour, isAscii } = useDisplay();
  if (columns > 2 && !isAscii && (hasColour || rows > 3))
    return <Text color={COLOUR.quiet}>{Array(rows).fill('░'.repeat(columns)).join('\n')}</Text>;
  return (
    <Box
      width={columns}
      height={rows}
      flexShrink={0}
      justifyContent="center"
      alignItems="center"
      borderStyle={rows > 1 ? 'round' : undefined}
      borderColor={COLOUR.quiet}
    >
      {/* Underscores that touch make one line, and could not be counted. */}
      <Text>{gap > 0 ? '_' : '·'}</Text>
    </Box>
  );
}

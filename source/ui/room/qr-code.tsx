import { Box, Text } from 'ink';
import { memo, type ReactElement, useEffect, useMemo, useState } from 'react';
import { type Size, useDisplay } from '../display.ts';

/** One character holds two rows of pixels. A dark one is true. */
type Pixels = readonly (readonly boolean[])[];

/** These are the palette's own black and white, which no theme changes. */
const [DARK, LIGHT] = ['ansi256(16)', 'ansi256(231)'];
/** The standard asks for a margin of four modules, which matters more than size. Less still scans in good light. */
const FITS = [4, 3, 2, 1].flatMap((border) => [2, 1].map((scale) => ({ scale, border })));

/** Gives the best code that fits. There is none without colour, since nothing else scans on dark and on light. */
export function useQrCode(text: string, { columns, rows }: Size): Pixels | undefined {
  const { hasColour, isAscii } = useDisplay();
  const [library, setLibrary] = useState<typeof import('uqr')>();
  useEffect(() => {
    import('uqr').then(setLibrary);
  }, []);
  return useMemo(() => {
    if (!library || !hasColour) return undefined;
    // At an even scale no half blocks are needed.
    for (const { scale, border } of FITS.filter((fit) => !isAscii || fit.scale % 2 === 0)) {
      const { data, size } = library.encode(text, { border });
      if (size * scale > Math.min(columns, 2 * rows)) continue;
      const scaled = <Part,>(parts: Part[]): Part[] => parts.flatMap((part) => Array<Part>(scale).fill(part));
      return scaled(data.map(scaled));
    }
    return undefined;
  }, [library, text, columns, rows, hasColour, isAscii]);
}

/** The upper pixel is the cell's background, since a font's blocks leave gaps between rows. */
export const QrCode = memo(function QrCode({ pixels }: { readonly pixels: Pixels }): ReactElement {
  const rows = pixels.filter((_, y) => y % 2 === 0);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((row, y) => (
        <Text key={y}>
          {row.map((upper, x) => (
            <Text key={x} backgroundColor={upper ? DARK : LIGHT} color={upper ? LIGHT : DARK}>
              {upper === (pixels[2 * y + 1]?.[x] ?? false) ? ' ' : '▄'}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
});

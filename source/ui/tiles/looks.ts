import stringWidth from 'string-width';
import type { Size } from '../display.ts';
import { bitmapOf, type FontSize } from '../font/lettering.ts';
import { type Face, wordsOf } from './face.ts';

/** One size of tile. `gap` is the space between two, and `below` the rows kept for an arrow under each. */
export type Look = Size & { readonly font: FontSize; readonly gap: number; readonly below: number };

/** From the largest to the smallest. */
const LOOKS: readonly Look[] = [
  { font: 14, columns: 28, rows: 19, gap: 3, below: 1 },
  { font: 11, columns: 21, rows: 14, gap: 2, below: 1 },
  { font: 11, columns: 19, rows: 13, gap: 1, below: 1 },
  { font: 7, columns: 14, rows: 10, gap: 2, below: 1 },
  { font: 7, columns: 12, rows: 9, gap: 1, below: 1 },
  { font: 4, columns: 7, rows: 5, gap: 1, below: 1 },
  { font: 1, columns: 13, rows: 7, gap: 2, below: 1 },
  { font: 1, columns: 9, rows: 5, gap: 1, below: 1 },
  { font: 1, columns: 5, rows: 3, gap: 1, below: 1 },
  { font: 1, columns: 3, rows: 1, gap: 1, below: 1 },
  { font: 1, columns: 3, rows: 1, gap: 1, below: 0 },
  { font: 1, columns: 1, rows: 1, gap: 1, below: 1 },
  { font: 1, columns: 1, rows: 1, gap: 1, below: 0 },
];
const TIGHTEST: Look = { font: 1, columns: 1, rows: 1, gap: 0, below: 0 };

/** What the letters allow: whether the block font has them, and how many columns the widest takes. */
export type Shapes = { readonly hasGlyphs: boolean; readonly width: number };

export function shapesOf(faces: readonly Face[], isAscii: boolean): Shapes {
  const letters = faces.map(({ text = '' }) => text);
  return {
    hasGlyphs: !isAscii && letters.every((letter) => !letter || bitmapOf(letter.toUpperCase(), 4)),
    width: letters.reduce((most, letter) => Math.max(most, stringWidth(letter)), 1),
  };
}

/** The first look that passes the test, or else the tightest. */
export function largestLook({ hasGlyphs, width }: Shapes, fits: (look: Look) => boolean): Look {
  const widened = (look: Look): Look =>
    look.font === 1 ? { ...look, columns: look.columns + width - 1 } : look;
  const suitable = LOOKS.filter(({ font }) => hasGlyphs || font === 1);
  return suitable.map(widened).find(fits) ?? widened(TIGHTEST);
}

/** The largest look at which the words fit. Only the smallest looks may break a word. */
export function lookFor(faces: readonly Face[], shapes: Shapes, space: Size): Look {
  const longest = Math.max(...wordsOf(faces).map(({ length }) => length));
  return largestLook(shapes, (look) => {
    const height = heightOf(faces, look, space.columns);
    if (look.columns === shapes.width) return height <= space.rows;
    // Lines of fills that touch run together, and an ordinary letter is lost on too large a tile.
    const reads = look.below > 0 ? look.font > 1 || look.rows <= Math.max(5, space.rows / 2) : height === 1;
    return reads && height <= space.rows && widthOf(longest, look) <= space.columns;
  });
}

export function widthOf(tileCount: number, { columns, gap }: Look): number {
  return tileCount * (columns + gap) - gap;
}

export function spaceBetweenWords({ columns, gap }: Look): number {
  return 2 * gap + Math.ceil(columns / 2);
}

/** Gives the rows that the words take when they wrap. Measuring would need one layout for each look that is tried. */
export function heightOf(faces: readonly Face[], look: Look, columns: number): number {
  const tilesInALine = Math.floor((columns + look.gap) / (look.columns + look.gap));
  let [lines, left] = [0, 0];
  for (const { length } of wordsOf(faces)) {
    const width = widthOf(length, look);
    const staysOnLine = width + spaceBetweenWords(look) <= left;
    lines += staysOnLine ? 0 : Math.ceil(length / tilesInALine);
    left = staysOnLine ? left - width - spaceBetweenWords(look) : columns - width;
  }
  return lines * (look.rows + look.below);
}

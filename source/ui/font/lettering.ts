import stringWidth from 'string-width';
import { graphemesOf } from '../../engine/text.ts';
import type { Size } from '../display.ts';
import { type Bitmap, CAPITALS, MARKS_ABOVE, MARKS_BELOW, SMALL_FIGURES, TWINS } from './glyphs.ts';

/** A font's size is its height in rows, each two pixels tall. 1 is ordinary text, and 3 has figures only. */
export type FontSize = 1 | 3 | 4 | 7 | 11 | 14;

const BLOCK_SIZES = [14, 11, 7, 4, 3] as const;
const SCALES: Record<FontSize, number> = { 1: 1, 3: 1, 4: 1, 7: 2, 11: 3, 14: 4 };
/** A capital gives these rows up to make space for its accent. */
const SPARE_ROWS = [1, 5];

/** The largest size at which a text fits on one line and has a glyph for every character. */
export function largestSize(text: string, { columns, rows }: Size): FontSize {
  return BLOCK_SIZES.find((size) => size <= rows && textWidth(text, size) <= columns) ?? 1;
}

/** The width is infinite if the font lacks a character. */
export function textWidth(text: string, size: FontSize): number {
  if (size === 1) return stringWidth(text);
  return (lineOf(text, size)?.[0]?.length ?? Number.POSITIVE_INFINITY) * SCALES[size];
}

/** Gives nothing if the font lacks a character. */
export function bitmapOf(text: string, size: FontSize): Bitmap | undefined {
  const line = size === 1 ? undefined : lineOf(text, size);
  return line && enlarged(line, SCALES[size]);
}

/** Puts a bitmap in the middle of a blank one. */
export function framed(bitmap: Bitmap, width: number, height: number): Bitmap {
  const top = Math.floor((height - bitmap.length) / 2);
  const margin = '.'.repeat(Math.max(0, width - (bitmap[0]?.length ?? 0)) / 2);
  return Array.from({ length: height }, (_, y) => (margin + (bitmap[y - top] ?? '')).padEnd(width, '.'));
}

/** An odd row of pixels is made up at the top, so that figures stand on a line and clear what is above. */
export function grounded(bitmap: Bitmap): Bitmap {
  return bitmap.length % 2 === 0 ? bitmap : ['.'.repeat(bitmap[0]?.length ?? 0), ...bitmap];
}

export function inverted(bitmap: Bitmap): Bitmap {
  return bitmap.map((row) => row.replace(/./g, (pixel) => (pixel === '#' ? '.' : '#')));
}

/** Lines of half blocks, two pixels to a character. */
export function blocksOf(bitmap: Bitmap): string {
  const lines: string[] = [];
  for (let y = 0; y < bitmap.length; y += 2) {
    const block = (upper: string, x: number): string =>
      ' ▀▄█'.charAt(Number(upper === '#') + 2 * Number(bitmap[y + 1]?.[x] === '#'));
    lines.push(Array.from(bitmap[y] ?? '', block).join(''));
  }
  return lines.join('\n');
}

function lineOf(text: string, size: FontSize): Bitmap | undefined {
  const glyphs = graphemesOf(text).map((grapheme) =>
    size === 3 ? smallFigureOf(grapheme) : capitalOf(grapheme),
  );
  if (!glyphs.every((glyph) => glyph !== undefined)) return undefined;
  return glyphs[0]?.map((_, y) => glyphs.map((glyph) => glyph[y]).join('.'));
}

function smallFigureOf(grapheme: string): Bitmap | undefined {
  return isSpace(grapheme) ? Array<string>(5).fill('') : SMALL_FIGURES.get(grapheme);
}

function capitalOf(grapheme: string): Bitmap | undefined {
  if (isSpace(grapheme)) return Array<string>(7).fill('..');
  const [base = '', mark, another] = grapheme.normalize('NFD');
  const twin = (): string => Object.keys(TWINS).find((shape) => TWINS[shape]?.includes(base)) ?? '';
  const glyph = CAPITALS.get(base) ?? CAPITALS.get(twin());
  if (!glyph || another) return undefined;
  if (!mark) return glyph;
  const [above, below] = [MARKS_ABOVE[mark], MARKS_BELOW[mark]];
  const short = shortened(glyph);
  return (above && [...above, ...short]) ?? (below && [...short, ...below]);
}

/** French puts a space that does not break before some marks. */
export function isSpace(grapheme: string): boolean {
  return /^[ \u00A0\u202F]$/.test(grapheme);
}

export function shortened(capital: Bitmap): Bitmap {
  return capital.filter((_, y) => !SPARE_ROWS.includes(y));
}

/** Each pixel becomes a square, which is dragged along every diagonal so that slopes stay smooth. */
export function enlarged(bitmap: Bitmap, scale: number): Bitmap {
  if (scale === 1) return bitmap;
  const width = bitmap[0]?.length ?? 0;
  const isLit = (x: number, y: number): boolean => bitmap[y]?.[x] === '#';
  const pixels = Array.from({ length: bitmap.length * scale }, () => Array<string>(width * scale).fill('.'));
  const stamp = (left: number, top: number): void => {
    for (const row of pixels.slice(top, top + scale)) row.fill('#', left, left + scale);
  };
  const draw = (x: number, y: number): void => {
    stamp(x * scale, y * scale);
    for (const side of [-1, 1]) {
      const isDiagonal = isLit(x + side, y + 1) && !isLit(x + side, y) && !isLit(x, y + 1);
      if (!isDiagonal) continue;
      for (let step = 1; step < scale; step++) stamp(x * scale + side * step, y * scale + step);
    }
  };
  for (let y = 0; y < bitmap.length; y++) {
    for (let x = 0; x < width; x++) if (isLit(x, y)) draw(x, y);
  }
  return pixels.map((row) => row.join(''));
}

import type { Size } from '../display.ts';
import { BOOK_HEIGHT, bookLine, bookWidth } from './book-face.ts';
import { blocksOf, enlarged, framed } from './lettering.ts';

const SCALES = [3, 2, 1];

/** A text in half blocks, wrapped and centred, at the largest scale that fits. */
export function bookLettering(text: string, space: Size): string | undefined {
  const words = text.trim().split(/[^\S\u00A0\u202F]+/);
  const widths = words.map(bookWidth);
  const gap = bookWidth(' ') + 2;
  for (const scale of SCALES) {
    const columns = Math.floor(space.columns / scale);
    if (Math.max(...widths) > columns) continue;
    const lines = evenLines(words, widths, gap, columns).map((line) => bookLine(line) ?? []);
    if ((lines.length * BOOK_HEIGHT * scale) / 2 > space.rows) continue;
    const width = Math.max(...lines.map((line) => line[0]?.length ?? 0));
    return blocksOf(
      enlarged(
        lines.flatMap((line) => framed(line, width, BOOK_HEIGHT)),
        scale,
      ),
    );
  }
  return undefined;
}

/** Wraps into the fewest lines and makes them even, so that no word is left by itself. */
function evenLines(
  words: readonly string[],
  widths: readonly number[],
  gap: number,
  columns: number,
): string[] {
  const wrapped = (most: number): string[] => {
    const lines: string[] = [];
    let left = -1;
    for (const [place, word] of words.entries()) {
      const width = widths[place] ?? 0;
      const fits = gap + width <= left;
      lines.push(fits ? `${lines.pop()} ${word}` : word);
      left = fits ? left - gap - width : most - width;
    }
    return lines;
  };
  let narrowest = columns;
  const count = wrapped(columns).length;
  while (narrowest > Math.max(...widths) && wrapped(narrowest - 1).length === count) narrowest--;
  return wrapped(narrowest);
}

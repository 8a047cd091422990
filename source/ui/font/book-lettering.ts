import type { Size } from '../display.ts';
import { BOOK_HEIGHT, bookLine, bookWidth } from './book-face.ts';
import { blocksOf, enlarged, framed } from './lettering.ts';

const SCALES = [3, 2, 1];

/** A text in half blocks, wrapped and centred, at the largest scale that fits. */
export function bookLettering(text: string, room: Size): string | undefined {
  const words = text.trim().split(/\s+/);
  const widths = words.map(bookWidth);
  const space = bookWidth(' ') + 2;
  for (const scale of SCALES) {
    const columns = Math.floor(room.columns / scale);
    if (Math.max(...widths) > columns) continue;
    const lines = evenLines(words, widths, space, columns).map((line) => bookLine(line) ?? []);
    if ((lines.length * BOOK_HEIGHT * scale) / 2 > room.rows) continue;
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

/** As few lines as can be, and then as even as can be, so that no word is left by itself. */
function evenLines(
  words: readonly string[],
  widths: readonly number[],
  space: number,
  columns: number,
): string[] {
  const wrapped = (most: number): string[] => {
    const lines: string[] = [];
    let left = -1;
    for (const [place, word] of words.entries()) {
      const width = widths[place] ?? 0;
      const fits = space + width <= left;
      lines.push(fits ? `${lines.pop()} ${word}` : word);
      left = fits ? left - space - width : most - width;
    }
    return lines;
  };
  let narrowest = columns;
  const count = wrapped(columns).length;
  while (narrowest > Math.max(...widths) && wrapped(narrowest - 1).length === count) narrowest--;
  return wrapped(narrowest);
}

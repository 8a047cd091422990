import { LARGEST, type Size, SMALLEST } from '../display.ts';

/** A terminal that does not know its size reports zero. */
export function windowSize(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

export function isTooSmall({ columns, rows }: Size): boolean {
  return columns < SMALLEST.columns || rows < SMALLEST.rows;
}

export function boardSizeIn(window: Size): Size {
  const fit = (side: keyof Size): number => Math.min(LARGEST[side], Math.max(SMALLEST[side], window[side]));
  return { columns: fit('columns'), rows: fit('rows') };
}

/** Short lines, the most useful first, since the window may be tiny. */
export function tooSmallText({ columns, rows }: Size): string {
  return [
    `Needs ${SMALLEST.columns}×${SMALLEST.rows}`,
    `Now ${columns}×${rows}`,
    'Enlarge the',
    'window to go on.',
  ].join('\n');
}

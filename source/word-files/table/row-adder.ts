import type { Reading } from '../reading.ts';
import type { Columns } from './columns.ts';
import { hasContent } from './row.ts';

/** Makes the function that turns one row of a table into entries. */
export function rowAdder(
  { words, clue }: Columns,
  width: number,
  joiner: string | undefined,
  reading: Reading,
): (cells: readonly string[], line: number) => void {
  let hasNotedExtras = false;
  return (cells, line) => {
    if (words === 'all') {
      for (const cell of cells) if (hasContent(cell)) reading.add(line, cell);
      return;
    }
    const overflow = joiner !== undefined && clue === width - 1 ? cells.slice(width).filter(hasContent) : [];
    if (overflow.length > 0) reading.notes.add('Read the rest of a long row as part of its clue', line);
    const isExtra = (cell: string, column: number): boolean =>
      column !== words && column !== clue && hasContent(cell) && (column < width || overflow.length === 0);
    if (!hasNotedExtras && cells.some(isExtra)) {
      reading.notes.add('Left out the other columns', line);
      hasNotedExtras = true;
    }
    const word = cells[words] ?? '';
    const clueText = clue === undefined ? '' : (cells[clue] ?? '');
    if (!hasContent(word)) reading.notes.add('Skipped a row with no word', line);
    else reading.add(line, word, overflow.length > 0 ? [clueText, ...overflow].join(joiner) : clueText);
  };
}

import { linesOf } from '../clean.ts';
import type { Reading } from '../reading.ts';
import { isAligned, withTabsForGaps } from './aligned.ts';
import { listLabelOf } from './headings.ts';
import { layoutOf } from './layout.ts';
import { readList } from './list.ts';
import { readRunTogether } from './run-together.ts';
import { sampleOf } from './sample.ts';

/** A list or a table, whichever the lines show themselves to be. */
export async function readText(text: string, reading: Reading): Promise<void> {
  const source = linesOf(text);
  const lines = isAligned(source) ? source.map(withTabsForGaps) : source;
  if (readRunTogether(lines, reading)) return;
  stripListLabels(lines, reading);
  const separator = layoutOf(lines, reading.extension);
  if (!separator) return readList(lines, reading);
  if (separator === 'typed') return (await import('../table/typed.ts')).readTyped(lines, reading);
  return (await import('../table/delimited.ts')).readDelimited(lines, separator, reading);
}

function stripListLabels(lines: string[], reading: Reading): void {
  if (!sampleOf(lines).some(({ text }) => listLabelOf(text))) return;
  lines.forEach((line, index) => {
    const label = listLabelOf(line);
    if (!label) return;
    reading.notes.add('Skipped a heading in front of its words', index + 1);
    lines[index] = line.slice(label.length);
  });
}

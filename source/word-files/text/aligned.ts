import { sampleOf } from './sample.ts';

const FIRST_COLUMN = /^\S+(?: \S+)*( {2,})(?=\S)/;

/** Columns lined up with spaces, as against phrases with a space too many. */
export function isAligned(lines: readonly string[]): boolean {
  const texts = sampleOf(lines).map(({ text }) => text);
  const starts = texts.map((text) => (text.includes('\t') ? null : FIRST_COLUMN.exec(text)));
  const offset = starts[0]?.[0].length;
  if (texts.length < 2 || offset === undefined || starts.some((start) => start?.[0].length !== offset))
    return false;
  const gapsDiffer = new Set(starts.map((start) => start?.[1])).size > 1;
  return gapsDiffer || texts.every((text) => text.includes(' ', offset));
}

export function withTabsForGaps(line: string): string {
  return line.trim().replace(/ {2,}/g, '\t');
}

/** Enough lines to show a file's layout, and few enough to cost nothing. */
const SAMPLE_LINES = 500;
const LONGEST_SAMPLED = 1000;

export function isComment(line: string): boolean {
  return /^[ \t]*(?:#|\/\/)/.test(line);
}

export function isFence(line: string): boolean {
  return line.startsWith('```');
}

/** A spreadsheet writes an empty row as bare separators. */
export function isBlank(line = ''): boolean {
  return !/[^\s,;|"]/.test(line);
}

export function hasText(line: string): boolean {
  return /[A-Za-z]/.test(line) || /\p{L}/u.test(line);
}

export type Sampled = { readonly index: number; readonly text: string };

/** The first lines that could hold a word, cut short so that no pattern has far to backtrack. */
export function sampleOf(lines: readonly string[]): Sampled[] {
  const sample: Sampled[] = [];
  for (let index = 0; index < lines.length && sample.length < SAMPLE_LINES; index++) {
    const text = lines[index]?.trim().slice(0, LONGEST_SAMPLED);
    if (text && hasText(text) && !isComment(text) && !isFence(text)) sample.push({ index, text });
  }
  return sample;
}

/** The part of the items that pass a test, from 0 to 1. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

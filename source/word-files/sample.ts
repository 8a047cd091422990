/** Enough lines to show a file's layout, and few enough to cost nothing. */
export const SAMPLE_LINES = 500;
const LONGEST_SAMPLED = 1000;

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
export function shareOf<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

export const isComment = (line: string): boolean => /^[ \t]*(?:#|\/\/)/.test(line);
export const isFence = (line: string): boolean => line.startsWith('```');
/** A spreadsheet writes an empty row as bare separators. */
export const isBlank = (line = ''): boolean => !/[^\s,;|"]/.test(line);
export const hasText = (text: string): boolean => /[A-Za-z]/.test(text) || /\p{L}/u.test(text);
export const hasContent = (cell: string): boolean => cell.trim() !== '';
export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);
export const wordCount = (text: string): number => text.trim().split(/\s+/, 20).length;

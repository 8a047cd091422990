import { hasText } from './text-patterns.ts';

/** So many lines are enough to show a file's layout, and cost almost nothing. */
export const SAMPLE_LINES = 500;

/** Text is cut short before it is judged, so that no pattern has far to backtrack. */
export const judged = (text: string): string => text.trim().slice(0, 1000);
export const hasContent = (text: string): boolean => text.trim() !== '';

export function filled(cells: readonly string[]): string[] {
  return cells.filter(hasContent).map((cell) => cell.trim());
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

export function sampleOf<Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] {
  const sample: Item[] = [];
  for (const item of items) if (hasText(textOf(item)) && sample.push(item) === SAMPLE_LINES) break;
  return sample;
}

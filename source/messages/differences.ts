import type { Column } from '../engine/spelling.ts';

const MOST_TO_EXPLAIN = 3;
const MARK_NAMES: Record<string, string> = {
  ' ': 'space',
  '-': 'hyphen',
  "'": 'apostrophe',
  '’': 'apostrophe',
};

/** A screen reader passes over these marks in silence. */
export function spokenCharacter(text: string): string {
  return MARK_NAMES[text] ?? text;
}

/** How an attempt differs from the word, in sentences. Gives nothing for another word altogether. */
export function differenceLines(columns: readonly Column[]): string[] {
  const lines: string[] = [];
  let position = 0;
  let isSecondOfSwap = false;
  for (const column of columns) {
    const [typed, right] = [spokenCharacter(column.typed), spokenCharacter(column.right)];
    if (right) position++;
    const sentences: Partial<Record<Column['kind'], string>> = {
      swapped: `The ${right} and the ${typed} are swapped, at positions ${position} and ${position + 1}.`,
      wrong: `Position ${position} is ${right}, not ${typed}.`,
      missing: `The ${right} at position ${position} is missing.`,
      extra: `There is an extra ${typed} ${position > 0 ? `after position ${position}` : 'at the start'}.`,
    };
    const sentence = sentences[column.kind];
    if (sentence && !isSecondOfSwap) lines.push(sentence);
    isSecondOfSwap = column.kind === 'swapped' && !isSecondOfSwap;
  }
  return lines.length > MOST_TO_EXPLAIN ? [] : lines;
}

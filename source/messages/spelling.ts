import type { Result, WordResult } from '../engine/result.ts';
import type { Column } from '../engine/spelling.ts';
import { attemptOf } from '../progress/summary.ts';
import { numeral, plural } from './phrasing.ts';

export { attemptOf };

export const SPELL_PROMPT = 'Enter the word or a letter: ';
export const STUDY_PROMPT = 'Look well, then press Enter to hide it';
export const COMES_BACK = 'It comes back later.';

/** Points out the accents that an accepted attempt left out, if any. */
export function accentText(columns: readonly Column[]): string | undefined {
  const letters = new Set(columns.filter(({ kind }) => kind === 'accent').map(({ right }) => right));
  // Some, such as ß and ł, have no accent to mind.
  const kind = [...letters].every((letter) => letter.normalize('NFD').length > 1) ? 'accent' : 'letter';
  return letters.size > 0
    ? `Mind the ${kind}${letters.size > 1 ? 's' : ''}: ${[...letters].join(' ')}`
    : undefined;
}

export function spellingOutcomeText(word: WordResult): string {
  if (word.outcome === 'found') return attemptOf(word) === 'right' ? 'Right!' : 'Right, with some help.';
  return word.outcome === 'misspelt' ? 'Not quite. See where the two differ.' : 'Not this time.';
}

/** Each word of a sitting as it was first tried, without the times that it came back. */
export function firstTries({ words }: Result): WordResult[] {
  const first = new Map<string, WordResult>();
  for (const word of words) {
    const key = `${word.written}\n${word.clue}`;
    if (word.outcome && !first.has(key)) first.set(key, word);
  }
  return [...first.values()];
}

export function sittingText(result: Result): string {
  const tried = firstTries(result);
  const right = tried.filter((word) => attemptOf(word) === 'right').length;
  return `${result.endedEarly ? 'Ended early. ' : ''}${numeral(right)} of ${plural(tried.length, 'word')} right at once`;
}

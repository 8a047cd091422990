import type { Verdict } from '../engine/marking.ts';
import type { Column } from '../engine/spelling.ts';
import { pointsOn, type Try } from '../engine/tries.ts';
import { numeral, plural } from './phrasing.ts';

export const SPELL_PROMPT = 'Enter the word or a letter: ';
export const TEST_PROMPT = 'Enter the word: ';
export const STUDY_PROMPT = 'Look well, then press Enter to hide it';
export const WITH_HELP = 'With some help.';
export const COMES_BACK = 'It comes back later.';

export function headlineOf({ mark, typed }: Try): string {
  if (mark === 'wrong') return typed === undefined ? 'Not this time.' : 'Not quite.';
  return mark === 'nearly' ? 'Nearly!' : 'Right!';
}

/** Points out what an answer that was nearly right left out. */
export function lackText(lacks: Verdict['lacks'] = 'letter', columns: readonly Column[]): string {
  if (lacks === 'article') return 'Mind the article.';
  const letters = new Set(
    columns.flatMap(({ kind, right }) => (kind === 'same' || !right.trim() ? [] : right)),
  );
  return `Mind the ${lacks}${letters.size > 1 ? 's' : ''}: ${[...letters].join(' ')}`;
}

export function sittingText(tries: readonly Try[], endedEarly: boolean): string {
  const right = pointsOn(tries.filter(({ isHelped }) => !isHelped));
  return `${endedEarly ? 'Ended early. ' : ''}${numeral(right)} of ${plural(tries.length, 'word')} right at once`;
}

export function markText(tries: readonly Try[]): string {
  return `Mark: ${pointsOn(tries)} of ${tries.length}`;
}

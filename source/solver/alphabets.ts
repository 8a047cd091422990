import { alphabetFor, lettersOf } from '../engine/letters.ts';
import { scriptOf } from '../engine/script.ts';
import { canSolve } from './levels.ts';

export function canSolveWord(word: string, language?: string): boolean {
  return canSolve(scriptOf(lettersOf(word, alphabetFor(language))));
}

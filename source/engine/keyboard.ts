import { alphabetFor, lettersOf } from './letters.ts';
import { scriptOf } from './script.ts';
import type { View } from './view.ts';

/** Rows of letters, each as it appears in `View.guessed`. */
export type Keyboard = readonly (readonly string[])[];

export type Slip = 'other-script' | 'dead-key';

const LATIN = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];
const GREEK = ['ΕΡΤΥΘΙΟΠ', 'ΑΣΔΦΓΗΞΚΛ', 'ΖΧΨΩΒΝΜ'];
const CYRILLIC: Record<string, string[]> = {
  ru: ['ЙЦУКЕНГШЩЗХЪ', 'ФЫВАПРОЛДЖЭ', 'ЯЧСМИТЬБЮ'],
  uk: ['ЙЦУКЕНГШЩЗХЇ', 'ФІВАПРОЛДЖЄ', 'ЯЧСМИТЬБЮҐ'],
};
/** Those that a language counts as letters of their own make a fourth row. */
const MARKED_LATIN = [...'ÑÅÄÖÆØÇĞİŞÜĄĆĘŁŃÓŚŹŻČŘŠŽĂÂÎȘȚ'];
const LONGEST_ROW = 13;

/** Gives nothing where no keyboard suits the word. */
export function keyboardFor(view: View): Keyboard | undefined {
  return rowsFor(view)?.map((row) => [...row]);
}

/** Why an entry is plainly a slip of the keyboard and not a guess, if it is. */
export function slipIn(entry: string, { script, language }: View): Slip | undefined {
  if (/^[´¨^`~]\S?$/.test(entry.trim())) return 'dead-key';
  const alphabet = alphabetFor(language);
  const letters = lettersOf(alphabet.capitals(entry), alphabet);
  return letters.length > 0 && script !== 'Other' && scriptOf(letters) !== script
    ? 'other-script'
    : undefined;
}

function rowsFor({ script, language }: View): string[] | undefined {
  if (script === 'Greek') return GREEK;
  if (script === 'Cyrillic') return CYRILLIC[language?.split('-')[0] ?? 'ru'];
  if (script !== 'Latin') return undefined;
  const own = language
    ? MARKED_LATIN.filter((letter) => alphabetFor(language).letterOf(letter) === letter)
    : [];
  const extra = own.filter((letter) => alphabetFor(language).capitals(letter) === letter);
  if (extra.length > LONGEST_ROW) return undefined;
  return extra.length > 0 ? [...LATIN, extra.join('')] : LATIN;
}

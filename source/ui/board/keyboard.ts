import { alphabetFor } from '../../engine/letters.ts';
import type { View } from '../../engine/view.ts';
import { gap, type Line, type Span, span } from '../line.ts';
import { GOOD, QUIET } from '../theme.ts';

const LATIN = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];
const GREEK = ['ΕΡΤΥΘΙΟΠ', 'ΑΣΔΦΓΗΞΚΛ', 'ΖΧΨΩΒΝΜ'];
const CYRILLIC: Record<string, string[]> = {
  ru: ['ЙЦУКЕНГШЩЗХЪ', 'ФЫВАПРОЛДЖЭ', 'ЯЧСМИТЬБЮ'],
  uk: ['ЙЦУКЕНГШЩЗХЇ', 'ФІВАПРОЛДЖЄ', 'ЯЧСМИТЬБЮҐ'],
};
/** Those that a language counts as letters of their own make a fourth row. */
const MARKED_LATIN = [...'ÑÅÄÖÆØÇĞİŞÜĄĆĘŁŃÓŚŹŻČŘŠŽĂÂÎȘȚ'];
const LONGEST_ROW = 12;

/** Gives nothing where no keyboard suits the word, and the history then has the panel. */
export function keyboardLines(view: View): Line[] | undefined {
  return rowsFor(view)?.map((row, index) => [gap(index), ...[...row].map((letter) => keyOf(letter, view))]);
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

function keyOf(letter: string, { guessed, moves }: View): Span {
  if (!guessed.includes(letter)) return span(` ${letter} `);
  const isHit = moves.some(({ verdict, text }) => verdict === 'hit' && text === letter);
  return isHit ? span(`[${letter}]`, GOOD.bold) : span(' · ', QUIET);
}

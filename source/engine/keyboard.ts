import KEYBOARDS from '../../words/keyboards.json' with { type: 'json' };
import { type Alphabet, alphabetFor, baseLanguage, lettersOf } from './letters.ts';
import { isHangulVowel, isInScript, type Script } from './script.ts';
import type { View } from './view.ts';

/** Rows of letters, each as it appears in `View.guessed`. */
export type Keyboard = readonly (readonly string[])[];

export type Slip = 'other-script' | 'dead-key';

/** A space ends a row, and `a-z` is a range. Of these, the keys are those that are letters of their own. */
const LAYOUTS: Partial<Record<Script, string>> = {
  Latin: 'QWERTYUIOP ASDFGHJKL ZXCVBNM ÁĂÂÅÄĀĄÆČÇĆĐÐÉÊĒĘËĞĢÍÎİĪĶĻŁÑŃŅÓÔÖÕØƠŘŚŠŞȘȚÚÜƯŪÝŹŻŽ',
  Greek: 'ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ',
  Cyrillic: 'ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ',
  Armenian: 'Ա-Ֆ',
  Georgian: 'ა-ჰᲐ-Ჰ',
  Hebrew: 'א-ת',
  Arabic: 'ء-غف-يپچژکگی',
  Hiragana: 'ぁ-わをん',
  Katakana: 'ァ-ワヲンー',
  Hangul: 'ㄱ-ㅎ',
  Devanagari: 'अ-ह',
  Bengali: 'অ-হ',
  Gurmukhi: 'ਅ-ਹੜ',
  Gujarati: 'અ-હ',
  Oriya: 'ଅ-ହୟୱ',
  Tamil: 'அ-ஹஃ',
  Telugu: 'అ-హ',
  Kannada: 'ಅ-ಹ',
  Malayalam: 'അ-ഹ',
  Sinhala: 'අ-ෆ',
  Thai: 'ก-าเ-ไๆ',
  Lao: 'ກ-ຄງຈຊຍດ-ທນ-ຟມ-ວສຫອ-າຽເ-ໄໆໜໝ',
  Khmer: 'ក-អឥ-ឳ',
  Myanmar: 'က-ဪဿ',
  Tibetan: 'ཀ-ཨ',
};

/** By script and language, where the script's layout will not do. A `+` stands for that layout. */
const OWN_LAYOUTS: Partial<Record<string, string>> = KEYBOARDS;

const LONGEST_ROW = 13;
/** What a dead key leaves behind when it does not combine with the next. */
const DEAD_KEY = /[´¨^`~¸¯ˆˇ˘˙˚˛˜˝΄΅゛゜]/g;

/** Gives nothing where no keyboard suits the word. */
export function keyboardFor(view: Pick<View, 'script' | 'language'>): Keyboard | undefined {
  const usual = LAYOUTS[view.script];
  if (usual === undefined) return undefined;
  const own =
    OWN_LAYOUTS[`${view.script} ${view.language}`] ??
    OWN_LAYOUTS[`${view.script} ${baseLanguage(view.language)}`];
  const layout = own?.replace('+', usual) ?? usual;
  const alphabet = alphabetFor(view.language);
  return layout
    .split(' ')
    .flatMap((row) => evenRows(spreadOut(row).filter((letter) => isKey(letter, alphabet))));
}

/** Typing it guesses this very letter, and not a plainer or a capital one. */
export function isKey(letter: string, alphabet: Alphabet): boolean {
  return alphabet.capitals(letter) === letter && alphabet.letterOf(letter) === letter;
}

/** Why an entry is plainly a slip of the keyboard and not a guess, if it is. */
export function slipIn(entry: string, view: View): Slip | undefined {
  const isInWord = (key: string): boolean =>
    view.tiles.some((tile) => tile.kind === 'mark' && tile.text === key);
  if (entry.match(DEAD_KEY)?.some((key) => !isInWord(key))) return 'dead-key';
  const alphabet = alphabetFor(view.language);
  // The rules have their own answer to a Hangul vowel.
  const belongs = (letter: string): boolean =>
    isInScript(letter, view.script) || (view.script === 'Hangul' && isHangulVowel(letter));
  return lettersOf(alphabet.capitals(entry), alphabet).every(belongs) ? undefined : 'other-script';
}

function spreadOut(row: string): string[] {
  const range = (_: string, first: string, last: string): string => {
    const start = first.charCodeAt(0);
    return String.fromCharCode(
      ...Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, step) => start + step),
    );
  };
  return [...row.replace(/(.)-(.)/g, range)];
}

function evenRows(keys: readonly string[]): string[][] {
  const count = Math.ceil(keys.length / LONGEST_ROW);
  const length = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * length, (row + 1) * length));
}

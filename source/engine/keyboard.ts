import KEYBOARDS from '../../words/keyboards.json' with { type: 'json' };
import { type Alphabet, alphabetFor, baseLanguage, lettersOf } from './letters.ts';
import { isHangulVowel, isInScript, type Script } from './script.ts';
import type { View } from './view.ts';

/** Rows of letters, each as it appears in `View.guessed`. */
export type Keyboard = readonly (readonly string[])[];

/** A slip is an entry that comes from a keyboard in the wrong state, and so is not meant as a guess. */
export type Slip = 'other-script' | 'dead-key';

const QWERTY = 'QWERTYUIOP ASDFGHJKL ZXCVBNM';

/** A space ends a row, and `a-z` is a range. Of these, the keys are those that are letters of their own. */
const LAYOUTS: Partial<Record<Script, string>> = {
  Latin: `${QWERTY} ÁĂÂÅÄĀĄÆČÇĆĐÐÉÊĒĘËĞĢÍÎİĪĶĻŁÑŃŅÓÔÖÕØƠŘŚŠŞȘȚÚÜƯŪÝŹŻŽ`,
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

/** These layouts are for languages that do not use their script's usual one. A `+` stands for that layout. */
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
  // English has no accented keys, and finding that out by collation would slow the start.
  const isEnglish = view.script === 'Latin' && baseLanguage(view.language ?? 'en') === 'en';
  const layout = own?.replace('+', usual) ?? (isEnglish ? QWERTY : usual);
  const alphabet = alphabetFor(view.language);
  return layout
    .split(' ')
    .flatMap((row) => evenRows(expandRanges(row).filter((letter) => isKey(letter, alphabet))));
}

/** Whether typing this letter guesses the letter itself, and not a plainer or a capital one. */
export function isKey(letter: string, alphabet: Alphabet): boolean {
  return alphabet.capitals(letter) === letter && alphabet.letterOf(letter) === letter;
}

/** The kind of slip that an entry is, or nothing if it is a real guess. */
export function slipIn(entry: string, view: View): Slip | undefined {
  const isInWord = (key: string): boolean =>
    view.tiles.some((tile) => tile.kind === 'mark' && tile.text === key);
  if (entry.match(DEAD_KEY)?.some((key) => !isInWord(key))) return 'dead-key';
  const alphabet = alphabetFor(view.language);
  // A Hangul vowel is no slip, because the rules have their own answer to it.
  const belongs = (letter: string): boolean =>
    isInScript(letter, view.script) || (view.script === 'Hangul' && isHangulVowel(letter));
  return lettersOf(alphabet.capitals(entry), alphabet).every(belongs) ? undefined : 'other-script';
}

function expandRanges(row: string): string[] {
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

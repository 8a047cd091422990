import { alphabetFor, baseLanguage } from './letters.ts';
import { answersIn } from './marking.ts';
import { isInScript } from './script.ts';
import type { Entry } from './setup.ts';
import { lazyPattern } from './text.ts';
import { COMBINING_MARK, splitTiles } from './tiles.ts';
import { isFormOf } from './word-forms.ts';

/** The blank has one length for every word, so that it says nothing of an ending. */
const BLANK = '___';

/** Where blanks would leave nothing of a clue, a board says only what the clue resembles. */
export type BoardClue = string | { readonly resembles: 'englishWord' | 'word' };

/** A word of a text or, in a script that is written without spaces, one tile. */
type Token = { readonly form: string; readonly start: number; readonly end: number };

const ASCII = /^[ -~]*$/;
/** Thai, Lao, Tibetan, Burmese, Khmer, kana and Han. */
const UNSPACED = String.raw`[\u0E00-\u0FFF\u1000-\u109F\u1780-\u17FF\u3005\u3040-\u30FF\u3400-\u9FFF\uF900-\uFAFF\uFF66-\uFF9F\u{20000}-\u{3FFFF}]`;
const token = lazyPattern(
  String.raw`(?=\p{L})${UNSPACED}${COMBINING_MARK}*|(?:(?!${UNSPACED})\p{L}${COMBINING_MARK}*)+`,
  'gu',
);
const unspaced = lazyPattern(`^${UNSPACED}`);
/** A Japanese verb or adjective changes its last kana, after a kanji or at least two more kana. */
const JAPANESE_ENDING = /(?<=[\u4E00-\u9FFF].*|..)[いうくぐすつぬぶむる]$/;
const FOREIGN_ARTICLE = /^(?:DER|DIE|DAS|DE|HET|LES?|LAS?|LOS?|EL|IL) /;
const SMALL_WORD = /^(?:AN?|THE|TO|DER|DIE|DAS|EINE?|DE|HET|L|LES?|LAS?|LOS?|EL|IL|UN[AEO]?|O)$/;
const MEANING = /^(?:(?:to|the|an?) )?[a-z-]+(?: [a-z-]+)?(?: \([^()]*\))?$/;
/** These begin an example in the word's own language, such as `ich gehe`. */
const EXAMPLE = /^(?:yo|je|ich|io|tu|du|il|el|la|les?|l[ao]s|un[aeo]?|der|das|eine?) /;
/** No word is this long, and composing a long run of accents takes quadratic time. */
const LONGEST_TOKEN = 400;
/** The shorter words of a phrase are mostly articles and the like, which give nothing away. */
const SHORTEST_MAIN_WORD = 4;

/** A built-in clue fits only one word of its length, so the length is part of the question. */
export function lengthToShow({ word, written = word, clue, isBuiltIn }: Entry): number | undefined {
  // It is counted as it is typed, so `Straße` has six letters.
  return isBuiltIn && clue ? splitTiles(written).length : undefined;
}

/** The clue for practice or a test. A clue that is only its answer, as *name* is for *Name*, is not blanked. */
export function questionOf(entry: Entry, language?: string): string | undefined {
  const { clue } = entry;
  // A built-in clue is written to give nothing away.
  if (!clue || entry.isBuiltIn || isTranslation(clue, language)) return clue;
  const { capitals } = alphabetFor(language);
  const words = answersIn(entry)
    .map(capitals)
    .sort((one, other) => other.length - one.length);
  const blanked = words.reduce((text, word) => withBlanks(text, word, language), clue);
  return blanked === clue || !hasOnlyBlanks(blanked) ? blanked : clue;
}

/** The clue as a board shows it, where a lone blank would say nothing. */
export function blankedClue(clue: string, word: string, language?: string): BoardClue {
  const blanked = withBlanks(clue, word, language);
  if (blanked === clue || !hasOnlyBlanks(blanked)) return blanked;
  return { resembles: isTranslation(clue, language) ? 'englishWord' : 'word' };
}

/** A foreign word's meaning may well resemble it, as `pine tree` does `pino`, and a blank would leave no question. */
export function isTranslation(clue: string, language: string | undefined): boolean {
  const isMeaning = (part: string): boolean => MEANING.test(part) && !EXAMPLE.test(part);
  return !['', 'en'].includes(baseLanguage(language)) && clue.split(/ ?[,;/] ?(?![^()]*\))/).every(isMeaning);
}

/** Whether a clue has only blanks left, with at most an article or a label such as `(m)`. */
function hasOnlyBlanks(blanked: string): boolean {
  return tokensOf(blanked.replace(/\(\w{1,4}\.?\)/g, '')).every(({ form }) => SMALL_WORD.test(form));
}

/**
 * The clue with a blank for the word, for its other forms and for the main words of a phrase.
 * A meaning in English is no form of the word, and is blanked only where it is spelt the same.
 */
function withBlanks(clue: string, word: string, language?: string): string {
  const forms = tokensOf(word).map(({ form }) => form);
  const isForeign = !['', 'en'].includes(baseLanguage(language)) || (!language && FOREIGN_ARTICLE.test(word));
  const isMeaning = isTranslation(clue, language);
  const matches = (found: Token | undefined, form: string): boolean =>
    found !== undefined &&
    (found.form === form || (!isMeaning && !unspaced().test(form) && isFormOf(found.form, form, isForeign)));

  const giveaways = giveawaysIn(forms, word);
  const tokens = tokensOf(clue);
  let blanked = '';
  let copied = 0;
  for (const [index, { start }] of tokens.entries()) {
    if (start < copied) continue;
    const giveaway = giveaways.find((run) => run.every((form, step) => matches(tokens[index + step], form)));
    if (!giveaway) continue;
    blanked += clue.slice(copied, start) + BLANK;
    copied = tokens[index + giveaway.length - 1]?.end ?? start;
  }
  return blanked + clue.slice(copied);
}

/** The runs of tokens that would give the word away, longest first. */
function giveawaysIn(forms: readonly string[], word: string): (readonly string[])[] {
  if (forms.some((form) => unspaced().test(form)))
    return JAPANESE_ENDING.test(word) ? [forms, forms.slice(0, -1)] : [forms];
  // In `the ox` it is the shorter word that matters.
  const nouns = forms.length > 1 && SMALL_WORD.test(forms[0] ?? '') ? forms.slice(1) : forms;
  const longest = nouns.reduce((best, form) => (form.length >= best.length ? form : best), '');
  const main = nouns.filter((form) => form === longest || form.length >= SHORTEST_MAIN_WORD);
  return [forms, [forms.join('')], ...main.map((form) => [form])].filter((run) => run.length > 0);
}

function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(ASCII.test(text) ? /[A-Za-z]+/g : token()), ({ 0: found, index }) => ({
    form: ASCII.test(found) || found.length > LONGEST_TOKEN ? found.toUpperCase() : formOf(found) || found,
    start: index,
    end: index + found.length,
  }));
}

/** A text as a reader would know it again: without case, accents, final forms or the choice of kana. */
function formOf(text: string): string {
  const { capitals, split, letterOf, spellingOf } = alphabetFor();
  const tiles = split(capitals(text)).map((tile) => {
    const key = letterOf(tile) ?? '';
    const [first = '', ...rest] = spellingOf(tile) ?? '';
    return (isInScript(key, 'Hangul') ? first : key) + rest.join('');
  });
  return tiles.join('').normalize();
}

import { graphemesOf, lazyPattern } from './text.ts';
import { baseLetterOf, replacementOf, splitTiles, withoutAccents, withSmallGeorgian } from './tiles.ts';

/** What counts as one letter in a language. */
export type Alphabet = {
  /** A word as it is shown: composed, in capitals, with ligatures written out. */
  capitals(text: string): string;
  /** The tiles of a text, with its spaces, digits and punctuation. */
  split(text: string): string[];
  /** The letter that uncovers a tile of a word in capitals; nothing if it is not a letter. */
  letterOf(tile: string): string | undefined;
  /** What an attempt at the whole word must get right of a tile: all of it but its accents. */
  spellingOf(tile: string): string | undefined;
};

/** Anything that names its language, such as a setup or a view. */
export type WithLanguage = { readonly language?: string };

const A_TO_Z: readonly string[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const ASCII = /^[ -~]*$/;
/** Unicode counts the apostrophes of Ukrainian and Hawaiian as letters, and the game does not. */
const letter = lazyPattern(String.raw`^(?![\u02B9-\u02BF])\p{L}`);
/** Nor does the game count the tatweel and the long-vowel mark, which only stretch their neighbours. */
const STRETCHER = /^[\u0640\u30FC\uFF70]/;
/** In these scripts, the language decides which accented letters are letters of their own. */
const accented = lazyPattern(String.raw`^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]`);

const LIGATURE = /[ẞŒÆǢǼĲ]/g;
const WRITTEN_OUT: Record<string, string> = { ẞ: 'SS', Œ: 'OE', Ĳ: 'IJ', Æ: 'AE', Ǣ: 'AĒ', Ǽ: 'AÉ' };
const HAS_LETTER_AE = new Set(['da', 'fo', 'is', 'kl', 'nb', 'nn', 'no']);
const HAS_DOTLESS_I = new Set(['az', 'tr']);
const PERSIAN_FORMS = 'كک يی ىی';
/** Pairs of letters: the language's own keyboard has the second in place of the first. */
const OWN_FORMS: Record<string, string> = { ro: 'ŞȘ ŢȚ', fa: PERSIAN_FORMS, ur: PERSIAN_FORMS };

const alphabets = new Map<string, Alphabet>();

/** With no language, a plain letter stands for all of its accented forms. */
export function alphabetFor(language?: string): Alphabet {
  return alphabetOf({ language });
}

export function alphabetOf({ language }: WithLanguage): Alphabet {
  const alphabet = alphabets.get(language ?? '') ?? fullAlphabet(language);
  alphabets.set(language ?? '', alphabet);
  return alphabet;
}

/** The letters of a text in capitals, in order, without its spaces, digits and punctuation. */
export function lettersOf(word: string, alphabet: Alphabet): string[] {
  return alphabet
    .split(word)
    .map(alphabet.letterOf)
    .filter((found) => found !== undefined);
}

/** Two texts in capitals are the same word if this is the same. */
export function spellingOf(word: string, alphabet: Alphabet): string {
  return alphabet.split(word).map(alphabet.spellingOf).join('');
}

export function hasLetter(word: string): boolean {
  return /^[A-Z]/.test(word) || splitTiles(word).some(isLetter);
}

/** A language tag without its region or script: `pt` for `pt-BR`. */
export function baseLanguage(language: string | undefined): string {
  return language?.split('-')[0] ?? '';
}

/** The standard form of a language tag, or nothing if it names no known language. */
export function knownLanguage(tag: string): string | undefined {
  try {
    const { baseName, language } = new Intl.Locale(tag.replaceAll('_', '-'));
    const name = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(language);
    return name === undefined ? undefined : baseName;
  } catch {
    return undefined;
  }
}

function isLetter(tile: string): boolean {
  return letter().test(tile) && !STRETCHER.test(tile);
}

/** Latin, Greek and Cyrillic letters are compared by collation. In other scripts, a tile counts as its base letter. */
function fullAlphabet(language: string | undefined): Alphabet {
  const collated = collatedAlphabet(language);
  const ownForms = OWN_FORMS[baseLanguage(language)] ?? '';
  const letterOf = cached((tile) => {
    const key = accented().test(tile) ? collated.letterOf(tile) : baseLetterOf(tile);
    return key && replacementOf(key, ownForms);
  }, isLetter);
  return {
    capitals: (text) => withSmallGeorgian(collated.capitals(text)),
    split: splitTiles,
    letterOf,
    spellingOf: cached((tile) => (accented().test(tile) ? letterOf(tile) : withoutAccents(tile)), isLetter),
  };
}

/** An alphabet of graphemes, which are the same letter if the language's dictionaries sort them together. */
export function collatedAlphabet(language: string | undefined): Alphabet {
  const base = baseLanguage(language);
  const dotless = HAS_DOTLESS_I.has(base);
  const writeOut = (ligature: string): string =>
    HAS_LETTER_AE.has(base) && 'ÆǢǼ'.includes(ligature) ? ligature : (WRITTEN_OUT[ligature] ?? ligature);
  let collator: Intl.Collator | undefined;
  const letterOf = cached(
    (grapheme) => {
      // English is the fallback, so that the machine's own locale never changes a game.
      collator ??= new Intl.Collator([language ?? 'en', 'en'], { sensitivity: 'base' });
      return plainForm(grapheme.trim(), collator);
    },
    (grapheme) => letter().test(grapheme),
  );

  return {
    capitals(text: string): string {
      // Only the dotless I needs the locale: Greek's would drop the accents, which must show.
      const upper = dotless ? text.normalize().toLocaleUpperCase(base) : text.toUpperCase();
      return ASCII.test(upper) ? upper : upper.normalize().replace(LIGATURE, writeOut).normalize();
    },
    split: graphemesOf,
    letterOf,
    spellingOf: letterOf,
  };
}

/** Works each letter out only once. A to Z are known from the start. */
function cached(workOut: Alphabet['letterOf'], applies: (tile: string) => boolean): Alphabet['letterOf'] {
  const known = new Map<string, string | undefined>(A_TO_Z.map((plain) => [plain, plain]));
  return (tile) => {
    if (!known.has(tile) && applies(tile)) known.set(tile, workOut(tile));
    return known.get(tile);
  };
}

/** The form with the fewest accents that the language counts as the same letter. */
function plainForm(grapheme: string, collator: Intl.Collator): string {
  const [bare = '', ...marks] = grapheme.normalize('NFD');
  const forms = [...A_TO_Z, bare, ...marks.map((mark) => (bare + mark).normalize())];
  return forms.find((form) => collator.compare(form, grapheme) === 0) ?? grapheme;
}

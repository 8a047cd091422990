import { graphemesOf } from './text.ts';

/** What counts as one letter in a language. */
export type Alphabet = {
  /** A word as it is shown: composed, in capitals, with ligatures written out. */
  capitals(text: string): string;
  /** The letter that reveals a grapheme of a word in capitals; nothing if it is not a letter. */
  letterOf(grapheme: string): string | undefined;
};

const A_TO_Z: readonly string[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const ASCII = /^[ -~]*$/;
/** Unicode files the apostrophes of Ukrainian and Hawaiian under letters. */
const LETTER = /^(?![\u02B9-\u02BF])\p{L}/u;
const LIGATURE = /[ẞŒÆǢǼĲ]/g;
const WRITTEN_OUT: Record<string, string> = { ẞ: 'SS', Œ: 'OE', Ĳ: 'IJ', Æ: 'AE', Ǣ: 'AĒ', Ǽ: 'AÉ' };
const HAS_ASH = new Set(['da', 'fo', 'is', 'kl', 'nb', 'nn', 'no']);
const HAS_DOTLESS_I = new Set(['az', 'tr']);

const alphabets = new Map<string | undefined, Alphabet>();

/** With no language, a plain letter stands for all of its marked forms. */
export function alphabetFor(language?: string): Alphabet {
  const alphabet = alphabets.get(language) ?? createAlphabet(language);
  alphabets.set(language, alphabet);
  return alphabet;
}

/** The letters of a text in capitals, in order, without its spaces, digits and punctuation. */
export function lettersOf(word: string, alphabet: Alphabet): string[] {
  return graphemesOf(word)
    .map(alphabet.letterOf)
    .filter((letter) => letter !== undefined);
}

export function hasLetter(word: string): boolean {
  return /^[A-Z]/.test(word) || graphemesOf(word).some((grapheme) => LETTER.test(grapheme));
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

function createAlphabet(language: string | undefined): Alphabet {
  const base = language?.split('-')[0] ?? 'en';
  const dotless = HAS_DOTLESS_I.has(base);
  const writeOut = (ligature: string): string =>
    HAS_ASH.has(base) && 'ÆǢǼ'.includes(ligature) ? ligature : (WRITTEN_OUT[ligature] ?? ligature);
  const known = new Map<string, string | undefined>(A_TO_Z.map((letter) => [letter, letter]));
  let collator: Intl.Collator | undefined;

  return {
    capitals(text: string): string {
      // Only the dotless I needs the locale: Greek's would drop the accents, which must show.
      const upper = dotless ? text.normalize().toLocaleUpperCase(base) : text.toUpperCase();
      return ASCII.test(upper) ? upper : upper.normalize().replace(LIGATURE, writeOut).normalize();
    },
    letterOf(grapheme: string): string | undefined {
      if (!known.has(grapheme) && LETTER.test(grapheme)) {
        // English is the fallback, so that the machine's own locale never changes a game.
        collator ??= new Intl.Collator([language ?? 'en', 'en'], { sensitivity: 'base' });
        known.set(grapheme, plainForm(grapheme.trim(), collator));
      }
      return known.get(grapheme);
    },
  };
}

/** The least marked letter that the language holds to be the same one. */
function plainForm(grapheme: string, collator: Intl.Collator): string {
  const [bare = '', ...marks] = grapheme.normalize('NFD');
  const forms = [...A_TO_Z, bare, ...marks.map((mark) => (bare + mark).normalize())];
  return forms.find((form) => collator.compare(form, grapheme) === 0) ?? grapheme;
}

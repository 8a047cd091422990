import { graphemesOf, isSimple, lazyPattern } from './text.ts';

/**
 * These join the letter before them: Unicode's marks, the half-space and the joiner, the Thai and Lao
 * vowel am, the rest of a Hangul syllable in jamo, and the voicing of half-width kana.
 */
export const COMBINING_MARK = String.raw`[\p{M}\u200C\u200D\u0E33\u0EB3\u1160-\u11FF\uFF9E\uFF9F]`;

const tileOrGap = lazyPattern(String.raw`(\p{L}${COMBINING_MARK}*)|\P{L}+`, 'gu');
const letter = lazyPattern(String.raw`^\p{L}$`);

/** Joiners and variation selectors shape a letter without changing it. */
const SHAPING = /\u200C|\u200D|[\uFE00-\uFE0F]/g;
/** Accents, and the points and vowel marks that Hebrew and Arabic are mostly written without. */
const ACCENT = /[\u0300-\u036F\u0591-\u05C7\u064B-\u065F\u0670]/g;

/** In each pair below, the first letter counts as the second. These depend on the writer's keyboard. */
const SAME_SPELLING = 'کك یي';
/** These are one key, but spell different words. */
const SAME_KEY = [
  'ךכ םמ ןנ ףפ ץצ װו ױו ײי',
  'ٱا ەه',
  'ৎত ൺണ ൻന ർര ൽല ൾള ൿക',
  'ぁあ ぃい ぅう ぇえ ぉお ゕか ゖけ っつ ゃや ゅゆ ょよ ゎわ',
  '\u111Aㄹ \u1121ㅂ',
].join(' ');

/** The key of each conjoining jamo, in Unicode's order. A double consonant begins with its single one. */
const JAMO: readonly (readonly [number, string])[] = [
  [0x1100, 'ㄱㄱㄴㄷㄷㄹㅁㅂㅂㅅㅅㅇㅈㅈㅊㅋㅌㅍㅎ'],
  [0x1161, 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'],
  [0x11a8, 'ㄱㄱㄱㄴㄴㄴㄷㄹㄹㄹㄹㄹㄹㄹㄹㅁㅂㅂㅅㅅㅇㅈㅊㅋㅌㅍㅎ'],
];
const KATAKANA_TO_HIRAGANA = 0x3041 - 0x30a1;
const GEORGIAN_TO_SMALL = 0x10d0 - 0x1c90;
const GEORGIAN_CAPITAL = /[\u1C90-\u1CBF]/;

/**
 * Cuts a text into letters, each with the marks that follow it, and whatever lies between them.
 * Graphemes would not do: how they join Indic and Khmer consonants changes from one Node to the next.
 */
export function splitTiles(text: string): string[] {
  if (isSimple(text)) return text.split('');
  return [...text.matchAll(tileOrGap())].flatMap(([gap, tile]) => tile ?? graphemesOf(gap));
}

/** The letter that a tile is built on, in a script whose marks never make a new letter. */
export function baseLetterOf(tile: string): string {
  const [own = ''] = tile;
  const [bare = ''] = own.normalize('NFKD');
  const base = letter().test(bare) ? bare : own;
  const code = base.charCodeAt(0);
  for (const [first, keys] of JAMO) if (keys[code - first]) return keys.charAt(code - first);
  const small = withSmallGeorgian(shifted(base, /[ァ-ヶヽ]/g, KATAKANA_TO_HIRAGANA));
  return replacementOf(replacementOf(small, SAME_SPELLING), SAME_KEY);
}

/** A tile without its accents. Vowel signs, a syllable's other jamo and a kana's voicing all stay. */
export function withoutAccents(tile: string): string {
  const [base = '', ...marks] = tile.normalize('NFKD').replace(SHAPING, '').replace(ACCENT, '');
  return withSmallGeorgian(replacementOf(base, SAME_SPELLING)) + marks.join('');
}

/** Romanian's comma is often typed as a cedilla, so the two are one accent. */
export function accentsOf(tile: string): string[] {
  return tile.normalize('NFKD').replace('\u0326', '\u0327').match(ACCENT) ?? [];
}

/** Georgian has capitals in Unicode, but its words are not written in them. */
export function withSmallGeorgian(text: string): string {
  // Every word of a long list comes through here, and a test is far quicker than a replacement.
  return GEORGIAN_CAPITAL.test(text)
    ? shifted(text, new RegExp(GEORGIAN_CAPITAL, 'g'), GEORGIAN_TO_SMALL)
    : text;
}

/** The second character of the pair that begins with this one, or else the character itself. */
export function replacementOf(character: string, pairs: string): string {
  return pairs.split(' ').find((pair) => pair[0] === character)?.[1] ?? character;
}

function shifted(text: string, letters: RegExp, offset: number): string {
  return text.replace(letters, (found) => String.fromCharCode(found.charCodeAt(0) + offset));
}

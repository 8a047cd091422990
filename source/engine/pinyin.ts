import { baseLanguage } from './letters.ts';
import type { Entry } from './setup.ts';

const HAN = /[\u3400-\u9FFF]/;
/** The marks of the four tones, in order. */
const TONES = '\u0304\u0301\u030C\u0300';
/** Spanish and French have the other two marks, so those alone do not show that a word is pinyin. */
const TELLING_TONE = /[\u0304\u030C]|[a-z][1-4]/i;
const TONE = /[\u0300\u0301\u0304\u030C0-5]/g;
const SYLLABLE = String.raw`(?:[zcs]h|[b-df-hj-np-tw-z])?(?:[aeiouv]\u0308?){1,3}(?:ng?)?r?`;
const SYLLABLES = new RegExp(`(?:${SYLLABLE})|[ '-]`, 'gi');
const NUMBERED = /([aeiouü]+)(n?g?r?)([0-5])/g;
/** The mark goes on `a`, on `e` or on the `o` of `ou`, and otherwise on the last vowel. */
const MARKED_VOWEL = /[ae]|o(?=u)|.$/;

/** Whether one of an entry's answers, without its punctuation, is Chinese in Latin letters. */
export function isPinyin(answer: string, { word, clue = '' }: Entry, language: string | undefined): boolean {
  const base = baseLanguage(language);
  const letters = answer.normalize('NFD');
  const toneless = letters.replace(TONE, '');
  if (toneless === letters || toneless.replace(SYLLABLES, '') !== '') return false;
  if (base === 'zh' || HAN.test(word)) return true;
  return base === '' && (TELLING_TONE.test(letters) || HAN.test(clue));
}

/** Pinyin in small letters, with tone marks for its numbers and with nothing between its syllables. */
export function standardPinyin(text: string): string {
  const withMark = (_: string, vowels: string, end: string, tone: string): string =>
    vowels.replace(MARKED_VOWEL, `$&${TONES[Number(tone) - 1] ?? ''}`) + end;
  return text.toLowerCase().replace(/v/g, 'ü').replace(NUMBERED, withMark).replace(/[ '-]/g, '').normalize();
}

import type { Entry } from '../engine/setup.ts';

type Words = { readonly entries: readonly Entry[]; readonly language?: string };

/** Each script has its likeliest language. Kana come before Han, since Japanese has both. */
const BY_SCRIPT = {
  Hiragana: 'ja',
  Katakana: 'ja',
  Han: 'zh',
  Hangul: 'ko',
  Cyrillic: 'ru',
  Greek: 'el',
  Hebrew: 'he',
  Arabic: 'ar',
  Armenian: 'hy',
  Georgian: 'ka',
  Devanagari: 'hi',
  Bengali: 'bn',
  Tamil: 'ta',
  Thai: 'th',
};
const SAMPLE = 200;

/** A list that names no language is spoken in that of its script, since an English voice would spell its words out. */
export function spokenLanguageOf({ entries, language }: Words): string | undefined {
  const words = entries.slice(0, SAMPLE).map(({ word }) => word);
  const foreign = words.filter((word) => !/[A-Z]/.test(word));
  if (language || foreign.length <= words.length / 2) return language;
  const text = foreign.join();
  return Object.entries(BY_SCRIPT).find(([script]) => new RegExp(`\\p{sc=${script}}`, 'u').test(text))?.[1];
}

import { en } from '../../source/messages/en/index.ts';
import { LOCALES } from '../../source/messages/locales.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MADE_UP = 'àƀçđèƒğĥìĵķľɱñòþɋřšťùṽŵẋýžÀƁÇĐÈƑĞĤÌĴĶĽṀÑÒÞɊŘŠŤÙṼŴẊÝŽ';

/** Changes every letter, and pads each word by `growth` times its length. */
function madeUp(text, growth, kept) {
  let owed = 0;
  return text.replace(/[a-z]+/gi, (word) => {
    if (kept?.has(word)) return word;
    owed += word.length * growth;
    const padding = 'ø'.repeat(Math.floor(owed));
    owed -= padding.length;
    return [...word].map((letter) => MADE_UP[PLAIN.indexOf(letter)]).join('') + padding;
  });
}

/** Text among a sentence's facts is the player's, so it stays as it is. */
function translatedCall(sentence, facts, growth) {
  const english = sentence(...facts);
  const texts = new Set(textsIn(facts).flatMap((text) => text.match(/[a-z]+/gi) ?? []));
  return translated(english, growth, texts);
}

function textsIn(value) {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}

function translated(value, growth, kept) {
  if (typeof value === 'string') return madeUp(value, growth, kept);
  if (typeof value === 'function') return (...facts) => translatedCall(value, facts, growth);
  if (Array.isArray(value)) return value.map((item) => translated(item, growth, kept));
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, translated(item, growth, kept)]),
  );
}

/** A made-up language with no plain Latin letter in it. Its sentences are about half as long again as the English. */
export const pseudo = { ...translated(en, 0.6), tag: 'en' };

/** The same with the lengths of the English, for a test that is not about layout. */
export const shortPseudo = { ...translated(en, 0), tag: 'en' };

/** Finds the plain words of a text that did not come from the catalog. `data` is the test's own: names, words and clues. */
export function strayWords(text, data = []) {
  const allowed = new Set(data.flatMap((item) => item.toLowerCase().match(/[a-z]+/g) ?? []));
  const words = text.match(/[a-z]{2,}/gi) ?? [];
  const isData = (word) => [...allowed].some((known) => known.startsWith(word.toLowerCase()));
  return [...new Set(words.filter((word) => !isData(word)))];
}

const others = LOCALES.filter(({ tag }) => tag !== 'en');

/** This has the catalog of every language but English, by its tag. */
export const translations = Object.fromEntries(
  await Promise.all(others.map(async ({ tag, load }) => [tag, await load()])),
);

import { hashOf, seededRandom } from '../engine/random.ts';

export type Challenge = { readonly word: string; readonly language?: string };

// Codes must open in every later release: a new layout takes a new version and keeps this one.
const VERSION = 1;
/** Crockford's base 32, which leaves out the letters that are easily misread. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_LENGTH = 5;
/** These take one digit each. Any other character is an escape digit, then its code point. */
const COMMON = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ |';
const ESCAPED_LENGTHS = [2, 3, 5];

export function encodeChallenge({ word, language = '' }: Challenge): string {
  const text = language || word.includes('|') ? `${word}|${language.toUpperCase()}` : word;
  const check = digitsOf(hashOf(text), CHECK_LENGTH);
  const digits = [VERSION, ...check, ...scramble([...text].flatMap(pack), check)];
  return digits
    .map((digit) => DIGITS[digit])
    .join('')
    .replace(/(.{4})(?=.)/g, '$1-');
}

/** Gives nothing for a code that was mistyped. */
export function decodeChallenge(code: string): Challenge | undefined {
  const typed = tidy(code);
  const digits = [...typed].map((character) => DIGITS.indexOf(character));
  if (digits.includes(-1)) return undefined;
  const text = unpack(scramble(digits.slice(1 + CHECK_LENGTH), digits.slice(1, 1 + CHECK_LENGTH)));
  const [, word = text, language] = /^(.*)\|(.*)$/s.exec(text) ?? [];
  const challenge = { word, language: language?.toLowerCase() || undefined };
  // Making the code again checks the version, the check digits and the packing at one go.
  return word && tidy(encodeChallenge(challenge)) === typed ? challenge : undefined;
}

function tidy(code: string): string {
  return code
    .toUpperCase()
    .replace(/[\s\p{Dash}]/gu, '')
    .replace(/[IL]/g, '1')
    .replaceAll('O', '0');
}

/** Its own inverse. It hides the word from a glance, not from a determined reader. */
function scramble(digits: readonly number[], check: readonly number[]): number[] {
  const random = seededRandom(check.join());
  return digits.map((digit) => digit ^ Math.floor(random() * 32));
}

function digitsOf(value: number, length: number): number[] {
  return Array.from({ length }, (_, place) => (value >>> (5 * place)) & 31);
}

function pack(character: string): number[] {
  if (COMMON.includes(character)) return [COMMON.indexOf(character)];
  const point = character.codePointAt(0) ?? 0;
  const size = ESCAPED_LENGTHS.findIndex((length) => point < 32 ** length);
  return [COMMON.length + size, ...digitsOf(point, ESCAPED_LENGTHS[size] ?? 0)];
}

function unpack(digits: readonly number[]): string {
  let text = '';
  for (let index = 0; index < digits.length; index++) {
    const digit = digits[index] ?? 0;
    const length = ESCAPED_LENGTHS[digit - COMMON.length] ?? 0;
    const point = digits.slice(index + 1, index + 1 + length).reduceRight((sum, next) => sum * 32 + next, 0);
    text += COMMON[digit] ?? String.fromCodePoint(Math.min(point, 0x10ffff));
    index += length;
  }
  return text;
}

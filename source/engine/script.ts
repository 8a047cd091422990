const SCRIPTS = [
  'Latin',
  'Greek',
  'Cyrillic',
  'Armenian',
  'Georgian',
  'Hebrew',
  'Arabic',
  'Han',
  'Hiragana',
  'Katakana',
  'Hangul',
  'Devanagari',
  'Bengali',
  'Gurmukhi',
  'Gujarati',
  'Oriya',
  'Tamil',
  'Telugu',
  'Kannada',
  'Malayalam',
  'Sinhala',
  'Thai',
  'Lao',
  'Khmer',
  'Myanmar',
  'Tibetan',
] as const;

/** All kana are `Hiragana`, as their letters are. A word that mixes scripts is `Other`. */
export type Script = (typeof SCRIPTS)[number] | 'Other';

const patterns = new Map<Script, RegExp>();

/** The one script that all these letters are in. It is no secret, since the keyboard on screen shows it. */
export function scriptOf(letters: readonly string[]): Script {
  const text = letters.join('');
  if (/^[A-Z]+$/.test(text)) return 'Latin';
  return SCRIPTS.find((script) => isInScript(text, script)) ?? 'Other';
}

export function isInScript(letters: string, script: Script): boolean {
  if (script === 'Other') return true;
  // Only a consonant can begin a syllable. The rare word with a bare vowel has no keyboard.
  if (script === 'Hangul') return /^[ㄱ-ㅎ]+$/.test(letters);
  const pattern = patterns.get(script) ?? new RegExp(`^[\\p{Script_Extensions=${script}}\\p{M}]+$`, 'u');
  patterns.set(script, pattern);
  return pattern.test(letters);
}

export function isHangulVowel(letter: string): boolean {
  return /^[ㅏ-ㅣ]$/.test(letter);
}

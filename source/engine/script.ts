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
] as const;

export type Script = (typeof SCRIPTS)[number] | 'Other';

const patterns = new Map<Script, RegExp>();

/** The one script that all these letters are in. It is public: the keyboard on screen shows it. */
export function scriptOf(letters: readonly string[]): Script {
  const text = letters.join('');
  if (/^[A-Z]+$/.test(text)) return 'Latin';
  return SCRIPTS.find((script) => patternFor(script).test(text)) ?? 'Other';
}

function patternFor(script: Script): RegExp {
  const pattern = patterns.get(script) ?? new RegExp(`^[\\p{Script_Extensions=${script}}\\p{M}]+$`, 'u');
  patterns.set(script, pattern);
  return pattern;
}

/** Anything but tabs, line feeds and the visible Latin, Greek and Cyrillic that most lists keep to. */
const UNUSUAL = /[^\t\n -~\u00A1-\u00AC\u00AE-\u02FF\u0370-\u052F]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes begin with control characters
const TERMINAL_CODE = /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B\n]*(?:\x07|\x1B\\)|\x1B\([A-Z0-9]/g;
const RARE_LINE_BREAK = /[\v\f\x85\u2029]/g;
const RARE_SPACE = /[\u00A0\u1680\u2000-\u200A\u202F\u205F\u2800\u3000]/g;
/** Word's bullets are private characters of its symbol fonts. */
const WORD_BULLET = /[\uF0A7\uF0B7\uF0D8\uF0FC]/g;
const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;

/** Stands for the rarer line breaks, which end a line of a list but not of a JSON string. */
const LINE_SEPARATOR = '\u2028';

/** Leaves visible characters, plain spaces, tabs and line breaks. */
export function cleanText(raw: string): string {
  const text = raw.includes('\r') ? raw.replace(/\r\r\n|\r\n?/g, '\n') : raw;
  if (!UNUSUAL.test(text)) return text;
  return text
    .replace(TERMINAL_CODE, '')
    .replace(RARE_LINE_BREAK, LINE_SEPARATOR)
    .replace(RARE_SPACE, ' ')
    .replace(WORD_BULLET, '•')
    .replace(INVISIBLE, '');
}

export function linesOf(text: string): string[] {
  // A page break at the start of a line is not a line of its own in an editor.
  return text.replaceAll(`\n${LINE_SEPARATOR}`, '\n').replaceAll(LINE_SEPARATOR, '\n').split('\n');
}

/** Clean text on one line, with single spaces. */
export function singleSpaced(text: string): string {
  const trimmed = text.trim();
  return /\s\s|[^\S ]/.test(trimmed) ? trimmed.replace(/\s+/g, ' ') : trimmed;
}

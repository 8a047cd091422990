import { limit, MOST_ROWS } from './limits.ts';

/** Most lists keep to tabs, line feeds and visible Latin, Greek and Cyrillic. Anything else is unusual. */
const UNUSUAL = /[^\t\n -~\u00A1-\u00AC\u00AE-\u02FF\u0370-\u052F]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes begin with control characters
const TERMINAL_CODE = /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B\n]*(?:\x07|\x1B\\)|\x1B\([A-Z0-9]/g;
const RARE_LINE_BREAK = /[\v\f\x85\u2029]/g;
const RARE_SPACE = /[\u00A0\u1680\u2000-\u200A\u202F\u205F\u2800\u3000]/g;
/** Word's bullets are private characters of its symbol fonts. */
const WORD_BULLET = /[\uF0A7\uF0B7\uF0D8\uF0FC]/g;
/** Windows-1252 that was once converted as Latin-1 has control characters in place of these. */
const LOST = /[\x80-\x9F]/g;
const FOUND = '€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ';
/** From Devanagari to Sinhala, and in Persian, where it is the half-space, a joiner or non-joiner is spelling. */
const SPELT_JOINER = String.raw`(?<=[\u0620-\u06FF])\u200C[\u0620-\u06FF]|(?<=[\u0900-\u0DFF])[\u200C\u200D]`;
/** A picture such as a firefighter or a flag is several characters, held together by invisible ones. */
const IN_EMOJI = String.raw`(?<=[\p{ExtPict}\p{EMod}\uFE0F])\u200D\p{ExtPict}|(?<=\p{Emoji})\uFE0F|(?<=\u{1F3F4}.{0,5})[\u{E0061}-\u{E007F}]`;
const INVISIBLE = new RegExp(
  String.raw`(?![\t\n]|${SPELT_JOINER}|${IN_EMOJI})[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]`,
  'gu',
);

/** This stands for the rarer line breaks, which end a line of a list but not of a JSON string. */
const LINE_SEPARATOR = '\u2028';
const PIECE_LENGTH = 100_000;

export function cleanText(raw: string): string {
  return UNUSUAL.test(raw) ? inPieces(raw, cleanPiece) : raw;
}

function cleanPiece(raw: string): string {
  // Programs such as `find -print0` end their lines with NUL.
  const text = raw.replace(/[\r\n]/.test(raw) ? /\r\r\n|\r\n?/g : /\0/g, '\n');
  if (!UNUSUAL.test(text)) return text;
  return text
    .replace(TERMINAL_CODE, '')
    .replace(RARE_LINE_BREAK, LINE_SEPARATOR)
    .replace(RARE_SPACE, ' ')
    .replace(WORD_BULLET, '•')
    .replace(LOST, (control) => FOUND.charAt(control.charCodeAt(0) - 0x80))
    .replace(INVISIBLE, '');
}

/** Changes a text a piece at a time, since V8 lists every match before it replaces one. */
function inPieces(text: string, change: (piece: string) => string): string {
  if (text.length <= PIECE_LENGTH) return change(text);
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    const piece = text.slice(start, start + PIECE_LENGTH);
    end = start + (piece.lastIndexOf('\n') + 1 || piece.replace(/[\uD800-\uDBFF]$/, '').length);
    pieces.push(change(text.slice(start, end)));
  }
  return pieces.join('');
}

/** Takes clean text. A page break at the start of a line is not a line of its own in an editor. */
export function withLineFeeds(text: string): string {
  return text.includes(LINE_SEPARATOR) ? inPieces(text, (piece) => piece.replace(/\n?\u2028/g, '\n')) : text;
}

export function linesOf(text: string): string[] {
  const whole = withLineFeeds(text).trimEnd();
  const lines = whole.split('\n', MOST_ROWS + 1);
  limit('lines', lines.length);
  return lines;
}

export function singleSpaced(text: string): string {
  const trimmed = text.trim();
  return /\s\s|[^\S ]/.test(trimmed) ? inPieces(trimmed, (piece) => piece.replace(/\s+/g, ' ')) : trimmed;
}

/** Turns offsets into line numbers. They must come in rising order, so that the text is scanned once. */
export function lineFinder(text: string): (offset: number) => number {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    while (lineEnd >= 0 && lineEnd < offset) {
      line++;
      lineEnd = text.indexOf('\n', lineEnd + 1);
    }
    return line;
  };
}

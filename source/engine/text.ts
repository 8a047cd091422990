/** Latin, Greek and Cyrillic letters without combining marks: one code unit is one grapheme. */
const SIMPLE = /^[ -~\u00A0-\u02FF\u0370-\u0482\u048A-\u052F]*$/;
/** Control characters, line separators and the marks that reorder a line. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202E\u2066-\u2069]/gu;
/** These take no column on a terminal but one in Ink's layout, which would bend a border. */
const ZERO_WIDTH = /[\u00AD\u200B\u200E\u200F\u2060-\u2064]/g;

let segmenter: Intl.Segmenter | undefined;

export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

export function graphemesOf(text: string): string[] {
  if (isSimple(text)) return text.split('');
  // Made on first use: loading its tables would slow every start.
  segmenter ??= new Intl.Segmenter('en');
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Makes a player's text safe to show: nothing in the result can steer a terminal. */
export function printable(text: string): string {
  return text
    .replace(ZERO_WIDTH, '')
    .replace(UNPRINTABLE, (character) => (/\s/.test(character) ? ' ' : '\uFFFD'));
}

/** For a pattern with Unicode properties, whose tables a literal would load at every start. */
export function lazyPattern(source: string, flags = 'u'): () => RegExp {
  let pattern: RegExp | undefined;
  return () => {
    pattern ??= new RegExp(source, flags);
    return pattern;
  };
}

export function beginsWithCapital(text: string): boolean {
  const [first = ''] = text.replace(/^[¿¡"“„«'‘(.… ]+/, '');
  return first !== first.toLowerCase();
}

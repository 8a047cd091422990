// Stands in for string-width, whose emoji pattern takes longer to compile than Node takes to start.

/** Characters of one code unit and one column. */
export const NARROW = [
  ' -~\u00A0-\u00AC\u00AE-\u02FF\u1E00-\u1EFF', // Latin
  '\u0370-\u0482\u048A-\u052F', // Greek and Cyrillic
  '\u2010-\u2027\u2030-\u205E', // punctuation
  '\u2190-\u22FF', // arrows and mathematics
  '\u2500-\u25FC', // box drawing, blocks and shapes
  '★☆♠-♧✓-✘❯⏎⌫␣',
].join('');

const COLOUR_CODES = new RegExp(`${'\u001B'}\\[[\\d;]*m`, 'g');
const ALL_NARROW = new RegExp(`^[${NARROW}]*$`);

export default function stringWidth(text, options) {
  const visible = text.replace(COLOUR_CODES, '');
  // The bundler loads a required module only when the call is reached.
  return ALL_NARROW.test(visible) ? visible.length : require('string-width').default(text, options);
}

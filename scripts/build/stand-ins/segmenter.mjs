// Stands in for Intl.Segmenter, which Ink's packages construct as they load and run over every frame.

/** Characters of which one code unit is one grapheme, one column wide. */
export const NARROW = [
  ' -~\u00A0-\u00AC\u00AE-\u02FF\u1E00-\u1EFF', // Latin
  '\u0370-\u0482\u048A-\u052F', // Greek and Cyrillic
  '\u2010-\u2027\u2030-\u205E', // punctuation
  '\u2190-\u22FF', // arrows and mathematics
  '\u2500-\u25FC', // box drawing, blocks and shapes
  '★☆♠-♧✓-✘❯⏎⌫',
].join('');

const SIMPLE = new RegExp(`^[\u001B${NARROW}]*$`);
const Native = Reflect.get(Intl, 'Segmenter');

export class Segmenter {
  #options;
  #native;

  constructor(...options) {
    this.#options = options;
  }

  segment(text) {
    if (SIMPLE.test(text)) {
      const segments = text.split('').map((segment, index) => ({ segment, index, input: text }));
      return Object.assign(segments, { containing: (index) => segments[index] });
    }
    this.#native ??= new Native(...this.#options);
    return this.#native.segment(text);
  }
}

// Stands in for Intl.Segmenter, which Ink's packages construct as they load and run over every frame.

/** One code unit is one grapheme, one column wide: Latin, Greek, Cyrillic and the game's own symbols. */
export const NARROW = ' -~\u00A1-\u00AC\u00AE-\u02FF\u0370-\u0482\u048A-\u052F•…‹›’←-↓─-╿■□►○●★✓✗';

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

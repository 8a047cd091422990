// Stands in for Intl.Segmenter. Several packages make one as they load, which reads tables that few screens need.
// They all ask for graphemes.
import { NARROW } from './string-width.mjs';

const { Segmenter } = Intl;
/** Each of these characters is a grapheme by itself. */
const ALL_SINGLE = new RegExp(`^[${NARROW}${'\u001B'}\n]*$`);

class LazySegmenter {
  #settings;
  #real;

  constructor(...settings) {
    this.#settings = settings;
  }

  segment(text) {
    if (ALL_SINGLE.test(text)) {
      const segments = Array.from(text, (segment, index) => ({ segment, index }));
      return Object.assign(segments, { containing: (index) => segments[index] });
    }
    this.#real ??= new Segmenter(...this.#settings);
    return this.#real.segment(text);
  }
}

export { LazySegmenter as 'Intl.Segmenter' };

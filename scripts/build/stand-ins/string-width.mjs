// Stands in for string-width, whose emoji pattern takes longer to compile than Node takes to start.
import { NARROW } from './segmenter.mjs';

const COLOUR_CODES = new RegExp(`${'\u001B'}\\[[\\d;]*m`, 'g');
const ALL_NARROW = new RegExp(`^[${NARROW}]*$`);

export default function stringWidth(text, options) {
  const visible = text.replace(COLOUR_CODES, '');
  // The bundler loads a required module only when the call is reached.
  return ALL_NARROW.test(visible) ? visible.length : require('string-width').default(text, options);
}

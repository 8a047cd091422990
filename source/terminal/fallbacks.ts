import type { Abilities } from './terminal.ts';

// Every screen is drawn in 256 colours and Unicode, and each terminal gets what it can show of that.

const ESC = '\x1b';
const STYLE = new RegExp(`${ESC}\\[[\\d;]*m`, 'g');
const PALETTE_COLOUR = new RegExp(`${ESC}\\[([34])8;5;(\\d+)m`, 'g');
const SYMBOL = /[\u00A0«»·×\u2010-\u203A\u2190-\u2BFF]/g;

/** Each stands in for the symbols beside it, one column for one, so that no border moves. */
const ASCII: Record<string, string> = {
  '-': '─━–—',
  '|': '│┃',
  '+': '╭╮╰╯┏┓┗┛✓',
  '#': '█▀▄▇■●',
  '.': '·…░',
  _: '▁␣',
  '~': '↔',
  '>': '►▶›→',
  '<': '◄◀‹←',
  '^': '↑▲',
  v: '↓▼',
  x: '✗×',
  o: '○',
  "'": '‘’',
  '"': '“”„«»',
  ' ': '\u00A0',
};

/** Pink is nearest to magenta, which purple has already, so it takes the bright one. */
const BASIC: Record<number, number> = { 162: 13 };

export function reduced(line: string, { colourDepth, isAscii }: Abilities): string {
  const text = isAscii ? line.replace(SYMBOL, asciiFor) : line;
  if (colourDepth === 1) return text.replace(STYLE, '');
  if (colourDepth > 4) return text;
  return text.replace(PALETTE_COLOUR, (_, layer: string, index: string) => {
    const basic = BASIC[Number(index)] ?? basicColour(Number(index));
    // The basic palette's only grey is bright black.
    return `${ESC}[${Number(layer) * 10 + (basic < 8 ? basic : basic + 52)}m`;
  });
}

function asciiFor(symbol: string): string {
  return Object.keys(ASCII).find((ascii) => ASCII[ascii]?.includes(symbol)) ?? '*';
}

/** The nearest of the sixteen by hue, since the nearest by distance would turn mid tones grey. */
function basicColour(index: number): number {
  if (index < 16) return index;
  const channels =
    index >= 232 ? [(index - 232) / 4.6] : [36, 6, 1].map((size) => Math.floor((index - 16) / size) % 6);
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  if (low === high) return high < 1 ? 0 : high < 4 ? 8 : 15;
  return channels.reduce((bits, level, place) => bits + (level > (low + high) / 2 ? 2 ** place : 0), 0);
}

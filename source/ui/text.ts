import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { graphemesOf } from '../engine/text.ts';

/** Shortens a text to a width. Ink's own truncation runs a column over when it meets a double-width character. */
export function cut(text: string, width: number, position: 'start' | 'end' = 'end'): string {
  if (stringWidth(text) <= width) return text;
  const graphemes = position === 'end' ? graphemesOf(text) : graphemesOf(text).reverse();
  let used = 1;
  const kept = graphemes.filter((grapheme) => {
    used += stringWidth(grapheme);
    return used <= width;
  });
  return position === 'end' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

/** Gives the width that a column needs for these texts. */
export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

/** Wraps a text at its spaces into at most so many lines, and ends it with a mark if there was more. */
export function linesOf(text: string, width: number, most = Number.POSITIVE_INFINITY): string[] {
  const lines = (stringWidth(text) > width ? wrapAnsi(text, width, { hard: true }) : text).split('\n');
  if (lines.length <= most) return lines;
  return most < 1 ? [] : [...lines.slice(0, most - 1), cut(lines.slice(most - 1).join(' '), width)];
}

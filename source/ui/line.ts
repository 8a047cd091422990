import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { graphemesOf } from '../engine/text.ts';
import type { Style } from './theme.ts';

export type Span = { readonly text: string; readonly style?: Style };
/** One row of the screen. Layouts count these, so that nothing overflows a small window. */
export type Line = readonly Span[];

export const BLANK: Line = [];

export function span(text: string, style?: Style): Span {
  return { text, style };
}

export function gap(width: number): Span {
  return span(' '.repeat(Math.max(0, width)));
}

export function widthOf(line: Line): number {
  return line.reduce((sum, { text }) => sum + stringWidth(text), 0);
}

/** Not by Ink's own truncation, which runs a column over when it meets a double-width character. */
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

/** Cut or padded to exactly this width. */
export function fitted(text: string, width: number): string {
  const shown = cut(text, width);
  return shown + gap(width - stringWidth(shown)).text;
}

export function padded(line: Line, width: number): Line {
  return [...line, gap(width - widthOf(line))];
}

export function centred(line: Line, width: number): Line {
  return [gap(Math.floor((width - widthOf(line)) / 2)), ...line];
}

/** Centres lines as one block, keeping them aligned with each other. */
export function centredBlock(lines: readonly Line[], width: number): Line[] {
  const widest = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  return lines.map((line) => [gap(Math.floor((width - widest) / 2)), ...line]);
}

export function spread(left: Line, right: Line, width: number): Line {
  return [...padded(left, width - widthOf(right)), ...right];
}

export function wrapped(text: string, width: number, style?: Style): Line[] {
  const rows = stringWidth(text) > width ? wrapAnsi(text, width, { hard: true }).split('\n') : [text];
  return rows.map((row) => [span(row, style)]);
}

/** Wrapped into lines of about equal length, as centred text looks best. */
export function balanced(text: string, width: number, style?: Style): Line[] {
  const SLACK = 6;
  const lines = wrapped(text, width, style);
  const even = wrapped(text, Math.min(width, Math.ceil(stringWidth(text) / lines.length) + SLACK), style);
  return even.length === lines.length ? even : lines;
}

/** The first lines, with a mark if more were left out. */
export function atMost(lines: readonly Line[], count: number): Line[] {
  const shown = lines.slice(0, Math.max(0, count));
  return shown.map((line, index) =>
    lines.length > count && index === count - 1 ? [...line, span(' …')] : line,
  );
}

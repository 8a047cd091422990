import stringWidth from 'string-width';
import { fitted, gap, type Line, span, widthOf } from '../line.ts';
import { QUIET, type Style } from '../theme.ts';

/** One place in a word. Only letters get a border, and `under` goes beneath it. */
export type Cell = {
  readonly text: string;
  readonly isLetter: boolean;
  readonly style?: Style;
  readonly under?: string;
};

export const HIDDEN = '_';

type Look = { readonly bordered: boolean; readonly padding: number };

/** From the handsomest to the smallest. */
const LOOKS: readonly Look[] = [
  { bordered: true, padding: 1 },
  { bordered: true, padding: 0 },
  { bordered: false, padding: 1 },
  { bordered: false, padding: 0 },
];

/** Draws a word as large as the room allows, wrapped at its spaces. It may still be too tall at its smallest. */
export function tileLines(cells: readonly Cell[], width: number, height: number, letterWidth = 1): Line[] {
  let lines: Line[] = [];
  for (const look of LOOKS) {
    const draw = (cell: Cell): Line[] => drawCell(cell, look, letterWidth);
    const cellWidth = (cell: Cell): number => widthOf(draw(cell)[0] ?? []);
    const words = wordsOf(cells);
    const breaksWord = words.some((word) => sum(word.map(cellWidth)) > width);
    lines = rowsOf(words, cellWidth, width).flatMap((row) => sideBySide(row.map(draw)));
    if (lines.length <= height && !(breaksWord && look.bordered)) break;
  }
  return lines;
}

/** Bordered tiles bring a row of their own underneath. */
export function isBordered(lines: readonly Line[]): boolean {
  return lines[0]?.some(({ text }) => text.startsWith('╭─')) ?? false;
}

/** One row of bordered tiles for decoration, or nothing if they would not fit. */
export function tileRow(cells: readonly Cell[], width: number): Line[] {
  const rows = LOOKS.filter(({ bordered }) => bordered).map((look) =>
    sideBySide(cells.map((cell) => drawCell(cell, look, 1).slice(0, -1))),
  );
  return rows.find(([top = []]) => widthOf(top) <= width) ?? [];
}

function drawCell(
  { text, isLetter, style, under = '' }: Cell,
  { bordered, padding }: Look,
  letterWidth: number,
): Line[] {
  const inner = Math.max(stringWidth(text), isLetter ? letterWidth : 1);
  const margin = ' '.repeat(padding);
  // Underscores that touch make one line, and could not be counted.
  const bare = text === HIDDEN && isLetter && padding === 0 ? '·' : text;
  if (!bordered) return [[span(fitted(bare, inner), style), span(margin)]];
  const content = span(margin + fitted(text, inner) + margin, style);
  const width = inner + 2 * padding;
  if (!isLetter) return [[gap(width)], [content], [gap(width)], [gap(width)]];
  const border = style ?? QUIET;
  return [
    [span(`╭${'─'.repeat(width)}╮`, border)],
    [span('│', border), content, span('│', border)],
    [span(`╰${'─'.repeat(width)}╯`, border)],
    [span(fitted(margin + under, width + 2), style)],
  ];
}

const SPACE: Cell = { text: ' ', isLetter: false };

function wordsOf(cells: readonly Cell[]): Cell[][] {
  const words: Cell[][] = [[]];
  for (const cell of cells) {
    if (cell.text === ' ') words.push([]);
    else words.at(-1)?.push(cell);
  }
  return words;
}

/** Only a word too long for any row is broken. */
function rowsOf(words: readonly Cell[][], cellWidth: (cell: Cell) => number, width: number): Cell[][] {
  const fits = (cells: readonly Cell[]): boolean => sum(cells.map(cellWidth)) <= width;
  const rows: Cell[][] = [];
  for (const word of words) {
    const row = rows.at(-1);
    if (row && fits([...row, SPACE, ...word])) {
      row.push(SPACE, ...word);
      continue;
    }
    rows.push([]);
    for (const cell of word) {
      if (!fits([...(rows.at(-1) ?? []), cell])) rows.push([]);
      rows.at(-1)?.push(cell);
    }
  }
  return rows;
}

function sideBySide(blocks: readonly Line[][]): Line[] {
  return (blocks[0] ?? []).map((_, row) => blocks.flatMap((block) => block[row] ?? []));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

import { graphemesOf } from '../../engine/text.ts';
import { type Bitmap, glyphsOn } from './glyphs.ts';
import { bitmapOf, isSpace, shortened } from './lettering.ts';

/** Seven rows stand on the line, as a capital does, and two hang below it. */
const GLYPHS = glyphsOn(`
a    b    c    d    e    f   g    h    i j  k    l  m     n    o    p    q    r   s    t
.... #... .... ...# .... .## .... #... # .# #... #. ..... .... .... .... .... ... .... ...
.... #... .... ...# .... #.. .... #... . .. #... #. ..... .... .... .... .... ... .... .#.
.##. ###. .### .### .##. ### .### ###. # .# #..# #. ####. ###. .##. ###. .### #.# .### ###
...# #..# #... #..# #..# #.. #..# #..# # .# #.#. #. #.#.# #..# #..# #..# #..# ##. #... .#.
.### #..# #... #..# #### #.. #..# #..# # .# ##.. #. #.#.# #..# #..# #..# #..# #.. .##. .#.
#..# #..# #... #..# #... #.. #..# #..# # .# #.#. #. #.#.# #..# #..# #..# #..# #.. ...# .#.
.### ###. .### .### .### #.. .### #..# # .# #..# .# #.#.# #..# .##. ###. .### #.. ###. ..#
.... .... .... .... .... ... ...# .... . .# .... .. ..... .... .... #... ...# ... .... ...
.... .... .... .... .... ... .##. .... . #. .... .. ..... .... .... #... ...# ... .... ...

u    v     w     x     y    z    ı   ß    œ       æ       ø     ł   đ     б    ф     I
.... ..... ..... ..... .... .... ... .##. ....... ....... ..... .#. ...#. .### ..#.. ###
.... ..... ..... ..... .... .... ... #..# ....... ....... ..... .#. ..### #... ..#.. .#.
#..# #...# #...# #...# #..# #### .#. #.#. .##.##. .##.##. .#### .## ...#. ###. .###. .#.
#..# #...# #...# .#.#. #..# ...# .#. #..# #..#..# ...#..# #..## ##. .###. #..# #.#.# .#.
#..# .#.#. #.#.# ..#.. #..# .##. .#. #..# #..#### .###### #.#.# .#. #..#. #..# #.#.# .#.
#..# .#.#. #.#.# .#.#. #..# #... .#. #..# #..#... #..#... ##..# .#. #..#. #..# #.#.# .#.
.### ..#.. .#.#. #...# .### #### .#. #.#. .##.### .##.### ####. ..# .###. .##. .###. ###
.... ..... ..... ..... ...# .... ... #... ....... ....... ..... ... ..... .... ..#.. ...
.... ..... ..... ..... .##. .... ... .... ....... ....... ..... ... ..... .... ..#.. ...

0    1   2    3    4    5    6    7    8    9
.##. .#. .##. ###. #..# #### .##. #### .##. .##.
#..# ##. #..# ...# #..# #... #... ...# #..# #..#
#..# .#. ...# ...# #..# ###. #... ...# #..# #..#
#..# .#. ..#. .##. #### ...# ###. ..#. .##. .###
#..# .#. .#.. ...# ...# ...# #..# ..#. #..# ...#
#..# .#. #... ...# ...# ...# #..# .#.. #..# ...#
.##. ### #### ###. ...# ###. .##. .#.. .##. .##.
.... ... .... .... .... .... .... .... .... ....
.... ... .... .... .... .... .... .... .... ....

. ,  : ;  ! ¡ ?    ¿    ' "   -   · (  )  /   _    …     ␣
. .. . .. # . .##. .... # #.# ... . .# #. ..# .... ..... ....
. .. . .. # . #..# .... # #.# ... . #. .# ..# .... ..... ....
. .. . .. # # ...# ..#. . ... ... . #. .# .#. .... ..... ....
. .. # .# # . ..#. .... . ... ... . #. .# .#. .... ..... ....
. .. . .. # # .#.. ..#. . ... ### # #. .# .#. .... ..... ....
. .. . .. . # .... .#.. . ... ... . #. .# #.. .... ..... ....
# .# # .# # # .#.. #... . ... ... . #. .# #.. .... #.#.# #..#
. #. . #. . # .... #..# . ... ... . .# #. ... #### ..... ####
. .. . .. . # .... .##. . ... ... . .. .. ... .... ..... ....
`);

/** Characters that have the shape of the one before them. */
const TWINS = 'aа cс eе iі jј oо pр sѕ xх yу \'’‘ "“”„«» -–—‐';

const MARKS_ABOVE: Partial<Record<string, Bitmap>> = {
  '\u0300': ['#..', '.#.'], // grave
  '\u0301': ['..#', '.#.'], // acute
  '\u0302': ['.##.', '#..#'], // circumflex
  '\u0303': ['.#.#', '#.#.'], // tilde
  '\u0304': ['....', '####'], // macron
  '\u0306': ['#..#', '.##.'], // breve
  '\u0307': ['...', '.#.'], // dot
  '\u0308': ['....', '#..#'], // diaeresis
  '\u030C': ['#.#', '.#.'], // caron
};
/** These marks suit a stem of one pixel. */
const MARKS_ABOVE_I: typeof MARKS_ABOVE = {
  '\u0302': ['.#.', '#.#'],
  '\u0304': ['...', '###'],
  '\u0308': ['...', '#.#'],
};
const MARKS_BELOW: Partial<Record<string, Bitmap>> = {
  '\u0326': ['....', '.##.'], // comma
  '\u0327': ['..#.', '.##.'], // cedilla
  '\u0328': ['..#.', '..##'], // ogonek
};

/** The height includes a row on top, so that an accent clears its letter. */
export const BOOK_HEIGHT = 10;
const ABOVE_SMALL_LETTERS = 3;
const ABOVE_DESCENDERS = 8;

/** A line of text in its own letter case. Gives nothing if the face lacks a character. */
export function bookLine(text: string): Bitmap | undefined {
  const glyphs = graphemesOf(text).map(glyphOf);
  if (!glyphs.every((glyph) => glyph !== undefined)) return undefined;
  return Array.from({ length: BOOK_HEIGHT }, (_, y) => glyphs.map((glyph) => glyph[y]).join('.'));
}

/** The width is infinite if the face lacks a character. */
export function bookWidth(text: string): number {
  return bookLine(text)?.[0]?.length ?? Number.POSITIVE_INFINITY;
}

function glyphOf(grapheme: string): Bitmap | undefined {
  if (isSpace(grapheme)) return placed(['..'], 0);
  const [base = '', mark, another] = grapheme.normalize('NFD');
  if (base === base.toUpperCase() && (mark || !shapeOf(base))) {
    const capital = bitmapOf(grapheme, 4);
    return capital && placed(capital, 1);
  }
  if (another) return undefined;
  return mark ? accented(base, mark) : shapeOf(base);
}

/** Draws a small letter with its accent, if the letter leaves the accent's rows clear. */
function accented(base: string, mark: string): Bitmap | undefined {
  const isI = /[iі]/.test(base);
  const glyph = shapeOf(isI ? 'ı' : base);
  if (!glyph) return undefined;
  const [above, below] = [(isI && MARKS_ABOVE_I[mark]) || MARKS_ABOVE[mark], MARKS_BELOW[mark]];
  const top = above ? 0 : ABOVE_DESCENDERS;
  const rows = above ?? (isI ? undefined : below);
  const isClear = !glyph
    .slice(top, top + ABOVE_SMALL_LETTERS)
    .join('')
    .includes('#');
  if (!rows || !isClear) return undefined;
  const width = Math.max(glyph[0]?.length ?? 0, rows[0]?.length ?? 0);
  return glyph.map((row, y) => (rows[y - top] ?? row).padEnd(width, '.'));
}

function shapeOf(character: string): Bitmap | undefined {
  const glyph = GLYPHS.get(TWINS.split(' ').find((twins) => twins.includes(character))?.[0] ?? character);
  if (glyph) return placed(glyph, 1);
  // The other small letters of Cyrillic are its capitals, made shorter.
  const capital = /[а-яє]/.test(character) ? bitmapOf(character.toUpperCase(), 4) : undefined;
  return capital && placed(shortened(capital), ABOVE_SMALL_LETTERS);
}

function placed(glyph: Bitmap, top: number): Bitmap {
  return Array.from({ length: BOOK_HEIGHT }, (_, y) => glyph[y - top] ?? '.'.repeat(glyph[0]?.length ?? 0));
}

import { type Bitmap, glyphsOn } from '../font/glyphs.ts';
import { bitmapOf } from '../font/lettering.ts';

/** Narrow, so that a sentence fits. Capitals come from the tiles' font, which stands on the same line. */
const GLYPHS = glyphsOn(`
a   b   c   d   e   f   g   h   i j  k   l  m     n   o   p   q   r   s   t   u   v   w     x   y   z
... #.. ... ..# ... .## ... #.. # .# #.. #. ..... ... ... ... ... ... ... .#. ... ... ..... ... ... ...
... #.. ... ..# ... .#. ... #.. . .. #.. #. ..... ... ... ... ... ... ... .#. ... ... ..... ... ... ...
##. ##. .## .## .#. ### .## ##. # .# #.# #. ####. ##. .#. ##. .## #.# .## ### #.# #.# #...# #.# #.# ###
..# #.# #.. #.# #.# .#. #.# #.# # .# #.# #. #.#.# #.# #.# #.# #.# ##. #.. .#. #.# #.# #...# #.# #.# ..#
### #.# #.. #.# ### .#. #.# #.# # .# ##. #. #.#.# #.# #.# #.# #.# #.. .#. .#. #.# #.# #.#.# .#. #.# .#.
#.# #.# #.. #.# #.. .#. .## #.# # .# #.# #. #.#.# #.# #.# ##. .## #.. ..# .#. #.# .#. #.#.# #.# .## #..
### ##. .## .## .## .#. ..# #.# # .# #.# .# #.#.# #.# .#. #.. ..# #.. ##. .## .## .#. .#.#. #.# ..# ###
... ... ... ... ... ... ##. ... . #. ... .. ..... ... ... #.. ..# ... ... ... ... ... ..... ... ##. ...

0   1   2   3   4   5   6   7   8   9   -  . : @
... ... ... ... ... ... ... ... ... ... .. . . ......
### .#. ### ### #.# ### ### ### ### ### .. . . .####.
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .. . . #....#
#.# .#. ..# .## #.# ### ### ..# ### #.# .. . # #.##.#
#.# .#. ### ..# ### ..# #.# .#. #.# ### ## . . #.####
#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .. . . #.....
### ### ### ### ..# ### ### .#. ### ### .. # # .####.
... ... ... ... ... ... ... ... ... ... .. . . ......

,  ;  ' "   ! ?   (  )  _    ı
.. .. # #.# # ##. .# #. .... ...
.. .. # #.# # ..# #. .# .... ...
.. .. . ... # ..# #. .# .... .#.
.. .# . ... # .#. #. .# .... .#.
.. .. . ... # .#. #. .# .... .#.
.. .. . ... . ... #. .# .... .#.
.# .# . ... # .#. #. .# .... .#.
#. #. . ... . ... .# #. #### ...
`);

/** The top two rows of a small letter, by its combining mark. */
const MARKS: Partial<Record<string, Bitmap>> = {
  '\u0300': ['#..', '.#.'],
  '\u0301': ['..#', '.#.'],
  '\u0302': ['.#.', '#.#'],
  '\u0303': ['###', '...'],
  '\u0308': ['#.#', '...'],
};
const CEDILLA = '\u0327';

const HEIGHT = 8;
const SPACE = Array<string>(HEIGHT).fill('..');

/** How many rows a line takes at a scale of 1. */
export const LINE_ROWS = HEIGHT / 2;

export function canDraw(text: string): boolean {
  return [...text].every(glyphOf);
}

/** At a scale of 1. */
export function lineWidth(text: string): number {
  return [...text].reduce((width, character) => width + (glyphOf(character)?.[0]?.length ?? 0) + 1, -1);
}

/** A line of text, with each pixel `scale` times as large. */
export function lineBitmap(text: string, scale: number): Bitmap {
  const glyphs = [...text].map((character) => glyphOf(character) ?? SPACE);
  return SPACE.flatMap((_, y) => {
    const row = glyphs.map((glyph) => glyph[y]).join('.');
    return Array<string>(scale).fill(row.replace(/./g, (pixel) => pixel.repeat(scale)));
  });
}

function glyphOf(character: string): Bitmap | undefined {
  if (character === ' ') return SPACE;
  const plain = character.replace(/[‘’]/, "'").replace(/[“”]/, '"').replace(/[–—]/, '-');
  const [base = '', mark, another] = plain.normalize('NFD');
  const small = GLYPHS.get(mark && base === 'i' ? 'ı' : base);
  if (small && !mark) return small;
  if (small?.[0] === '...' && mark && !another) {
    const above = MARKS[mark];
    if (above) return [...above, ...small.slice(2)];
    if (mark === CEDILLA) return [...small.slice(0, -1), '.#.'];
  }
  const capital = bitmapOf(plain, 4);
  return capital && [...capital, '.'.repeat(capital[0]?.length ?? 0)];
}

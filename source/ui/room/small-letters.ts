import { type Bitmap, glyphsOn } from '../font/glyphs.ts';

/** The board's font has capitals only, and a guest who typed `SSH -P` would get nowhere. */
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
`);

const HEIGHT = 8;
const SPACE = Array<string>(HEIGHT).fill('..');

/** How many rows a line takes at a scale of 1. */
export const LINE_ROWS = HEIGHT / 2;

/** A command in small letters and figures, with each pixel `scale` times as large. */
export function commandBitmap(text: string, scale: number): Bitmap {
  const glyphs = [...text].map((character) => GLYPHS.get(character) ?? SPACE);
  return SPACE.flatMap((_, y) => {
    const row = glyphs.map((glyph) => glyph[y]).join('.');
    return Array<string>(scale).fill(row.replace(/./g, (pixel) => pixel.repeat(scale)));
  });
}

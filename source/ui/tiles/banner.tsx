import type { ReactElement } from 'react';
import { alphabetFor } from '../../engine/letters.ts';
import { type Size, useDisplay } from '../display.ts';
import type { Paint } from '../theme.ts';
import { largestLook, shapesOf, widthOf } from './looks.ts';
import { TileRow } from './tile-row.tsx';

type Props = {
  /** An underscore is a hidden tile. */
  readonly text: string;
  readonly fill: Paint | ((place: number) => Paint);
  readonly space: Size;
  /** For a win: a wave runs along it once. */
  readonly cheers?: boolean;
};

/** One line of the largest tiles that fit. It is decoration, so where none do it is left out. */
export function Banner({ text, fill, space, cheers }: Props): ReactElement | null {
  const faces = alphabetFor()
    .split(text)
    .map((letter, place) => ({
      text: letter === '_' ? undefined : letter,
      fill: typeof fill === 'function' ? fill(place) : fill,
    }));
  const shapes = shapesOf(faces, useDisplay().isAscii);
  const look = largestLook(
    shapes,
    (tried) => widthOf(faces.length, tried) <= space.columns && tried.rows <= space.rows,
  );
  const motion = cheers ? ({ kind: 'wave', cue: text } as const) : undefined;
  return look.columns > shapes.width ? (
    <TileRow faces={faces} look={{ ...look, below: 0 }} motion={motion} />
  ) : null;
}

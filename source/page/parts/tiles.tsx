import type { CSSProperties, ReactElement } from 'react';
import { spokenCharacter } from '../../messages/spelling.ts';
import { type Size, useSpace } from '../hooks.ts';
import { useMessages } from '../language.tsx';
import { type Paint, paintClass } from './paint.ts';
import { Say } from './remark.tsx';

/** A face is one place in a word. With no `text` it is hidden, and with no `paint` it is a space or a sign. */
export type Face = {
  readonly text?: string;
  readonly paint?: Paint;
  /** Nobody found it, so it is outlined and not filled. */
  readonly isMissed?: boolean;
  /** This stands under the tile, such as the points that it earned. */
  readonly note?: string;
  readonly isNew?: boolean;
};

type Props = {
  readonly faces: readonly Face[];
  readonly direction: 'ltr' | 'rtl';
  readonly language?: string;
  /** Keeps space under each tile for a note. */
  readonly hasNotes?: boolean;
  /** Leaves space for the keys that type a word. */
  readonly isSmall?: boolean;
};

/** A tile and its gap take this many pixels. A word is broken only if it is too long at the smallest. */
const [SMALLEST, LARGEST] = [21, 104];
/** The lines take this share of the window's height, without their gaps and notes. */
const SHARE = 0.16;
/** In a window at least this high the keys are under the word, and otherwise beside it. */
const UPRIGHT = 560;
const KEYS_HEIGHT = 400;

export function Tiles({ faces, direction, language, hasNotes, isSmall }: Props): ReactElement {
  const messages = useMessages();
  const [element, space] = useSpace();
  const words = wordsOf(faces, ({ text }) => text === ' ');
  const keys = isSmall && space.height >= UPRIGHT ? KEYS_HEIGHT : 0;
  const size = sizeFor(words, { ...space, height: space.height - keys });
  const spoken = faces
    .map(({ text }) => (text === undefined ? messages.page.guessing.blank : spokenCharacter(text, messages)))
    .join(', ');
  return (
    <div
      ref={element}
      className={hasNotes ? 'tiles with-notes' : 'tiles'}
      role="img"
      aria-label={spoken}
      dir={direction}
      lang={language}
      style={{ '--size': `${size}px` } as CSSProperties}
    >
      {words.map((word) => (
        <span
          key={word[0]?.place}
          className={word.length * size > space.width ? 'tile-word broken' : 'tile-word'}
          style={{ maxWidth: widthOf(word.length, size, space) }}
        >
          {word.map(({ place, ...face }, order) => (
            <Tile key={place} face={face} order={order} />
          ))}
        </span>
      ))}
      <Say>{spoken}</Say>
    </div>
  );
}

export function Tile({ face, order = 0 }: { readonly face: Face; readonly order?: number }): ReactElement {
  const { text, paint, isMissed, note, isNew } = face;
  const shown = paint === undefined ? 'sign' : isMissed ? 'missed' : 'filled';
  return (
    <span
      className={`tile ${text === undefined ? 'hidden' : shown} ${paintClass(paint)} ${isNew ? 'new' : ''}`}
      style={{ '--order': order } as CSSProperties}
    >
      {text}
      {note && <small dir="ltr">{note}</small>}
    </span>
  );
}

/** Each item is given its place in the whole. */
export function wordsOf<Item>(
  items: readonly Item[],
  isSpace: (item: Item) => boolean,
): (Item & { readonly place: number })[][] {
  const words: (Item & { readonly place: number })[][] = [[]];
  items.forEach((item, place) => {
    if (isSpace(item)) words.push([]);
    else words.at(-1)?.push({ ...item, place });
  });
  return words.filter(({ length }) => length > 0);
}

/** Finds the largest size at which the words wrap into the space, with half a tile between two. */
export function sizeFor(words: readonly (readonly unknown[])[], { width, height }: Size): number {
  const unbroken = Math.floor(width / Math.max(...words.map(({ length }) => length)));
  for (let size = unbroken < SMALLEST ? LARGEST : Math.min(LARGEST, unbroken); size > SMALLEST; size--) {
    let [lines, left] = [0, 0];
    for (const { length } of words) {
      if ((length + 0.5) * size <= left) left -= (length + 0.5) * size;
      else [lines, left] = [lines + Math.ceil(length / Math.floor(width / size)), width - length * size];
    }
    if (lines * size <= height * SHARE) return size;
  }
  return SMALLEST;
}

/** A word that must be broken has lines of much the same length. */
function widthOf(length: number, size: number, { width }: Size): number {
  const lines = Math.ceil(length / Math.max(1, Math.floor(width / size)));
  return Math.ceil(length / lines) * size + 1;
}

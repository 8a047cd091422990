import { alphabetOf } from '../../engine/letters.ts';
import type { Move, View } from '../../engine/view.ts';
import { finderOf } from '../../messages/board.ts';
import { COLOUR, PAINT, type Paint, playerPaint } from '../theme.ts';
import type { Face } from '../tiles/face.ts';

/** Gives each letter the colour of whoever found it. The newest letters have an arrow. */
export function facesOf(view: View): Face[] {
  const { tiles, moves, ending } = view;
  const revealed = ending ? alphabetOf(view).split(ending.word) : [];
  return tiles.map((tile, place): Face => {
    if (tile.kind === 'mark') return { text: tile.text };
    if (tile.kind === 'hidden') return { text: revealed[place], color: COLOUR.bad };
    const finder = finderOf(view, tile.letter);
    const fill = paintOf(view, finder);
    return { text: tile.text, fill, isNew: finder !== undefined && finder === moves.at(-1) };
  });
}

export function paintOf({ mode }: View, move: Move | undefined): Paint {
  return mode === 'duel' ? playerPaint(move?.player ?? 0) : PAINT.good;
}

/** The moves cannot tell this, since a hint in practice gives a letter with no move. */
export function isHit({ tiles, guessed }: View, letter: string): boolean {
  return guessed.includes(letter) && tiles.some((tile) => tile.kind === 'letter' && tile.letter === letter);
}

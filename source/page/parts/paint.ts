import type { Mark } from '../../engine/setup.ts';

/** A paint is green, red, amber and grey, as on the terminal, or a player's own colour. */
export type Paint = 'good' | 'bad' | 'note' | 'quiet' | number;

const PLAYER_COLOURS = 6;

export function paintClass(paint: Paint | undefined): string {
  return paint === undefined ? '' : `paint-${typeof paint === 'number' ? paint % PLAYER_COLOURS : paint}`;
}

export const MARK_PAINTS: Record<Mark, Paint> = { right: 'good', nearly: 'note', wrong: 'bad' };

import type { Mark } from '../../engine/setup.ts';
import type { Column } from '../../engine/spelling.ts';
import { MARK_SIGNS } from '../../messages/spelling.ts';
import { COLOUR } from '../theme.ts';

/** The sign says it too, for those who cannot tell the colours apart. */
type Look = { readonly sign: string; readonly colour: string };

export const MARK_LOOKS: Record<Mark, Look> = {
  right: { sign: MARK_SIGNS.right, colour: COLOUR.good },
  nearly: { sign: MARK_SIGNS.nearly, colour: COLOUR.note },
  wrong: { sign: MARK_SIGNS.wrong, colour: COLOUR.bad },
};

export const DIFFERENCE_LOOKS: Record<Column['kind'], (Look & { readonly name: string }) | undefined> = {
  same: undefined,
  accent: { sign: '~', colour: COLOUR.note, name: 'nearly' },
  wrong: { sign: '✗', colour: COLOUR.bad, name: 'wrong' },
  swapped: { sign: '↔', colour: COLOUR.bad, name: 'swapped' },
  missing: { sign: '+', colour: COLOUR.bad, name: 'missing' },
  extra: { sign: '-', colour: COLOUR.bad, name: 'extra' },
};

import type { Mark } from '../../engine/setup.ts';
import type { Column } from '../../engine/spelling.ts';
import { MARK_SIGNS } from '../../messages/spelling.ts';
import { COLOUR } from '../theme.ts';

/** The sign says the same as the colour, for those who cannot tell the colours apart. */
type Look = { readonly sign: string; readonly colour: string };

export const MARK_LOOKS: Record<Mark, Look> = {
  right: { sign: MARK_SIGNS.right, colour: COLOUR.good },
  nearly: { sign: MARK_SIGNS.nearly, colour: COLOUR.note },
  wrong: { sign: MARK_SIGNS.wrong, colour: COLOUR.bad },
};

export const DIFFERENCE_LOOKS: Record<Column['kind'], Look | undefined> = {
  same: undefined,
  accent: { sign: '~', colour: COLOUR.note },
  wrong: { sign: '✗', colour: COLOUR.bad },
  swapped: { sign: '↔', colour: COLOUR.bad },
  missing: { sign: '+', colour: COLOUR.bad },
  extra: { sign: '-', colour: COLOUR.bad },
};

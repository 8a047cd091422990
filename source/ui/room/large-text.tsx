import type { ReactElement } from 'react';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { linesOf } from '../text.ts';
import { lettered, Sign } from '../tiles/sign.tsx';

type Props = { readonly text: string; readonly room: Size; readonly color?: string };

/** A sentence for the back of a room: in the largest letters that fit, or else in bold. */
export function LargeText({ text, room, color }: Props): ReactElement {
  const sign = useDisplay().isAscii ? undefined : lettered(text, room);
  if (sign) return <Sign {...sign} color={color} />;
  return <Paragraph text={text} width={room.columns} mostRows={room.rows} isCentred bold color={color} />;
}

export function rowsForLargeText(text: string, room: Size, isAscii: boolean): number {
  return (isAscii ? undefined : lettered(text, room))?.rows ?? linesOf(text, room.columns, room.rows).length;
}

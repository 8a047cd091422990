import type { ReactElement } from 'react';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { PAINT, type Paint } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';

type Props = {
  readonly banner: string;
  readonly text: string;
  /** Absent when nothing was won. */
  readonly winner?: Paint;
  readonly room: Size;
};

const ROWS_FOR_A_BANNER = 14;
const ROWS_FOR_A_GAP = 20;

/** The top of a result: a word in tiles where there is room, over a sentence. */
export function Headline({ banner, text, winner, room: { columns, rows } }: Props): ReactElement {
  return (
    <>
      <Banner
        text={banner}
        fill={winner ?? PAINT.quiet}
        cheers={winner !== undefined}
        room={{ columns, rows: rows < ROWS_FOR_A_BANNER ? 0 : Math.floor(rows * 0.37) }}
      />
      {rows >= ROWS_FOR_A_GAP && <Gap />}
      <Paragraph
        text={winner ? `★ ${text} ★` : text}
        width={columns}
        mostRows={2}
        isCentred
        bold
        color={winner?.colour}
      />
    </>
  );
}

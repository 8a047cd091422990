import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { Gap } from '../components/gap.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { PAINT, type Paint } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';

type Props = {
  readonly banner: string;
  readonly text: string;
  /** It is absent when nothing was won. */
  readonly winner?: Paint;
  readonly space: Size;
};

const ROWS_FOR_A_BANNER = 14;
const ROWS_FOR_A_GAP = 20;

/** Shows the top of a result: a word in tiles where there is space, over a sentence. */
export function Headline({ banner, text, winner, space: { columns, rows } }: Props): ReactElement {
  const starred = `★ ${text} ★`;
  return (
    <>
      <Banner
        text={banner}
        fill={winner ?? PAINT.quiet}
        cheers={winner !== undefined}
        space={{ columns, rows: rows < ROWS_FOR_A_BANNER ? 0 : Math.floor(rows * 0.37) }}
      />
      {rows >= ROWS_FOR_A_GAP && <Gap />}
      <Paragraph
        text={winner && stringWidth(starred) <= columns ? starred : text}
        width={columns}
        isCentred
        bold
        color={winner?.colour}
      />
    </>
  );
}

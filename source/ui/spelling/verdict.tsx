import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Marked } from '../../match/snapshot.ts';
import { markedHeadline, markedRemark, WITH_HELP } from '../../messages/spelling.ts';
import { Badge } from '../components/badge.tsx';
import { LargeText } from '../components/large-text.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { cut, linesOf } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { LinedUp } from './lined-up.tsx';
import { MARK_LOOKS } from './marks.ts';

type Props = { readonly marked: Marked; readonly room: Size };

const LONGEST_LINE = 100;
const ROWS_FOR_GAPS = 18;
/** The two spellings and the signs between them. */
const LEAST_WORD_ROWS = 3;

/** A word that has just ended: its clue, its spelling, and its mark. */
export function Verdict({ marked, room }: Props): ReactElement {
  const { written, also, clue, mark, isHelped, columns } = marked;
  const headline = markedHeadline(marked);
  const remark = markedRemark(marked) ?? (isHelped ? WITH_HELP : undefined);
  const { sign, colour } = MARK_LOOKS[mark];
  const width = Math.min(room.columns, LONGEST_LINE);
  const gap = Number(room.rows >= ROWS_FOR_GAPS);
  const shown = columns.length > 0 ? columns.map(({ right }) => right).join('') : written;
  const others = [written, ...also].filter((answer) => answer !== shown);

  // Each takes its rows from what the ones before it leave.
  let spare = room.rows - LEAST_WORD_ROWS - 1 - 3 * gap;
  const [remarkRows = 0, clueRows = 0, otherRows = 0] = [
    remark,
    clue,
    others.length > 0 && othersText(others),
  ].map((text) => {
    const rows = text ? linesOf(text, width, Math.min(2, spare)).length : 0;
    spare -= rows;
    return rows;
  });
  const word = { columns: room.columns, rows: LEAST_WORD_ROWS + spare };
  return (
    <Box flexDirection="column" alignItems="center" flexGrow={1} justifyContent="center" gap={gap}>
      {clue && <Paragraph text={clue} width={width} mostRows={clueRows} isCentred />}
      {columns.length > 0 ? (
        <LinedUp columns={columns} room={word} />
      ) : (
        <LargeText text={written} color={mark === 'right' ? colour : undefined} room={word} hasCaption />
      )}
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Badge text={cut(`${sign} ${headline}`, width - 2)} color={colour} />
        {remark && <Paragraph text={remark} width={width} mostRows={remarkRows} isCentred />}
        <Paragraph
          text={othersText(others)}
          width={width}
          mostRows={otherRows}
          isCentred
          color={COLOUR.quiet}
        />
      </Box>
    </Box>
  );
}

function othersText(others: readonly string[]): string {
  return `Also right: ${others.join(', ')}`;
}

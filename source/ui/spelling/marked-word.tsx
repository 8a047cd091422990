import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Marked } from '../../match/snapshot.ts';
import { markedHeadline, markedRemark, otherAnswers } from '../../messages/spelling.ts';
import { Badge } from '../components/badge.tsx';
import { Fill } from '../components/fill.tsx';
import { LargeText } from '../components/large-text.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';
import { LinedUp } from './lined-up.tsx';
import { MARK_LOOKS } from './marks.ts';

type Props = { readonly marked: Marked; readonly space: Size };

/** In a taller space, the mark would be far from its word. */
const TALLEST = 30;
const ROWS_FOR_GAPS = 18;
/** These hold the two spellings and the signs between them. */
const LEAST_WORD_ROWS = 3;

/** Shows a word that has just ended: its clue, its spelling, and its mark. */
export function MarkedWord({ marked, space }: Props): ReactElement {
  const { written, clue, mark, isHelped, columns } = marked;
  const messages = useMessages();
  const remark = markedRemark(marked, messages) ?? (isHelped ? messages.spelling.withHelp : undefined);
  const { sign, colour } = MARK_LOOKS[mark];
  const line = { width: space.columns, isCentred: true };
  const others = otherAnswers(marked);
  return (
    <Box
      flexDirection="column"
      height={Math.min(space.rows, TALLEST)}
      paddingY={Number(space.rows >= ROWS_FOR_GAPS)}
    >
      {clue && <Paragraph text={clue} mostRows={2} shrinks {...line} />}
      <Fill flexBasis={LEAST_WORD_ROWS} flexShrink={0} justifyContent="center">
        {(inside) =>
          columns.length > 0 ? (
            <LinedUp columns={columns} space={inside} />
          ) : (
            <LargeText
              text={written}
              color={mark === 'right' ? colour : undefined}
              space={inside}
              hasCaption
            />
          )
        }
      </Fill>
      <Box justifyContent="center" flexShrink={0}>
        <Badge text={`${sign} ${markedHeadline(marked, messages)}`} color={colour} />
      </Box>
      {remark && <Paragraph text={remark} {...line} />}
      {others.length > 0 && (
        <Paragraph
          text={messages.spellingScreens.alsoRight(others)}
          mostRows={2}
          shrinks
          color={COLOUR.quiet}
          {...line}
        />
      )}
    </Box>
  );
}

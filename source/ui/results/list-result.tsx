import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Result, WordResult } from '../../engine/result.ts';
import { headlineOf } from '../../messages/results.ts';
import { attemptOf, firstTries, sittingText } from '../../messages/spelling.ts';
import { Cell } from '../components/cell.tsx';
import { Gap } from '../components/gap.tsx';
import { Scroller } from '../components/scroller.tsx';
import type { Size } from '../display.ts';
import { widest } from '../text.ts';
import { COLOUR, PAINT } from '../theme.ts';
import { Headline } from './headline.tsx';

type Props = { readonly result: Result; readonly isSitting: boolean; readonly room: Size };

const SIGNS = {
  right: { text: '✓', color: COLOUR.good },
  helped: { text: '~', color: COLOUR.note },
  missed: { text: '✗', color: COLOUR.bad },
};
const SIGN_WIDTH = 2;

/** A game of several words, or a sitting of spelling, word by word. */
export function ListResult({ result, isSitting, room }: Props): ReactElement {
  const rows = (isSitting ? firstTries(result) : result.words).map((word) => ({
    written: word.written,
    grade: isSitting || word.outcome !== 'found' ? attemptOf(word) : 'right',
    fate: fateOf(word, isSitting),
  }));
  const right = rows.filter(({ grade }) => grade === 'right').length;
  const fateWidth = Math.min(widest(rows.map(({ fate }) => fate)), Math.floor(room.columns / 2));
  const wordWidth = Math.min(
    widest(rows.map(({ written }) => written)) + 2,
    room.columns - SIGN_WIDTH - fateWidth,
  );
  return (
    <Scroller isCentred>
      <Headline
        banner={`${right}/${rows.length}`}
        text={isSitting ? sittingText(result) : headlineOf(result)}
        winner={right > 0 && right === rows.length ? PAINT.good : undefined}
        room={room}
      />
      <Gap />
      {rows.map(({ written, grade, fate }, place) => (
        <Box key={place} justifyContent="center">
          <Cell width={SIGN_WIDTH} {...SIGNS[grade]} />
          <Cell text={written} width={wordWidth} bold />
          <Cell text={fate} width={fateWidth} color={COLOUR.quiet} />
        </Box>
      ))}
    </Scroller>
  );
}

function fateOf(word: WordResult, isSitting: boolean): string {
  switch (word.outcome) {
    case 'found':
      if (!isSitting) return `on guess ${word.lastGuess}`;
      return attemptOf(word) === 'right' ? 'right at once' : 'with help';
    case 'misspelt':
      return `typed ${word.attempt}`;
    case 'out-of-guesses':
      return 'not found';
    case 'given-up':
      return 'given up';
    case undefined:
      return 'unfinished';
  }
}

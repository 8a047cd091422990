import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Result, WordResult } from '../../engine/result.ts';
import type { Messages } from '../../messages/catalog.ts';
import { headlineOf } from '../../messages/results.ts';
import { Cell } from '../components/cell.tsx';
import { Gap } from '../components/gap.tsx';
import { Scroller } from '../components/scroller.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { COLOUR, PAINT } from '../theme.ts';
import { Headline } from './headline.tsx';

type Props = { readonly result: Result; readonly space: Size };

const SIGN_WIDTH = 2;

/** Shows a game of several words, word by word. */
export function ListResult({ result, space }: Props): ReactElement {
  const messages = useMessages();
  const rows = result.words.map((word) => ({
    written: word.written,
    isFound: word.outcome === 'found',
    fate: fateOf(word, messages),
  }));
  const right = rows.filter(({ isFound }) => isFound).length;
  const fateWidth = Math.min(widest(rows.map(({ fate }) => fate)), Math.floor(space.columns / 2));
  const wordWidth = Math.min(
    widest(rows.map(({ written }) => written)) + 2,
    space.columns - SIGN_WIDTH - fateWidth,
  );
  return (
    <Scroller isCentred>
      <Headline
        banner={`${right}/${rows.length}`}
        text={headlineOf(result, messages)}
        winner={right > 0 && right === rows.length ? PAINT.good : undefined}
        space={space}
      />
      <Gap />
      {rows.map(({ written, isFound, fate }, place) => (
        <Box key={place} justifyContent="center">
          <Cell width={SIGN_WIDTH} text={isFound ? '✓' : '✗'} color={isFound ? COLOUR.good : COLOUR.bad} />
          <Cell text={written} width={wordWidth} bold />
          <Cell text={fate} width={fateWidth} color={COLOUR.quiet} />
        </Box>
      ))}
    </Scroller>
  );
}

function fateOf({ outcome, lastGuess }: WordResult, { screens: { result } }: Messages): string {
  if (outcome === 'found') return result.foundOn(lastGuess);
  if (outcome === undefined) return result.unfinished;
  return outcome === 'given-up' ? result.givenUp : result.notFound;
}

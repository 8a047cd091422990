import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Spelling } from '../../match/snapshot.ts';
import { Bar } from '../components/bar.tsx';
import { COLOUR } from '../theme.ts';
import { MARK_LOOKS } from './marks.ts';

type Props = { readonly screen: Spelling; readonly columns: number };

const STEP_WIDTHS = [5, 3, 1];

/** Draws a step for each word, which takes its mark, or one bar where there are too many. */
export function Progress({ screen: { marks, marked, wordNumber, wordCount }, columns }: Props): ReactElement {
  const width = STEP_WIDTHS.find((tried) => wordCount * (tried + 1) - 1 <= columns);
  if (!width) return <Bar share={(wordNumber - Number(!marked)) / wordCount} width={Math.min(columns, 60)} />;

  const step = (place: number): ReactElement => {
    const isCurrent = place === wordNumber - 1;
    const mark = isCurrent ? marked?.mark : marks[place];
    const around = (sign: string, side: string): string =>
      sign.padStart((width + 1) / 2, side).padEnd(width, side);
    if (mark) {
      const { sign, colour } = MARK_LOOKS[mark];
      return (
        <Text key={place} bold color={COLOUR.onFill} backgroundColor={colour}>
          {around(sign, ' ')}
        </Text>
      );
    }
    return (
      <Text key={place} color={place < wordNumber ? COLOUR.accent : COLOUR.quiet}>
        {isCurrent ? around('■', '━') : (place < wordNumber ? '━' : '─').repeat(width)}
      </Text>
    );
  };
  return (
    <Box flexShrink={0}>
      <Text>{Array.from({ length: wordCount }, (_, place) => [place > 0 && ' ', step(place)]).flat()}</Text>
    </Box>
  );
}

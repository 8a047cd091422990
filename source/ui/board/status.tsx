import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { WordResult } from '../../engine/result.ts';
import type { View } from '../../engine/view.ts';
import { finishedText } from '../../messages/board.ts';
import { outcomeText } from '../../messages/results.ts';
import { useCursorAnchor, useDisplay } from '../display.ts';
import { cut } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { leadText } from './prompt.tsx';

type Props = {
  readonly view: View;
  readonly finishedWord: WordResult | undefined;
  /** What the player whose turn it is may be doing. */
  readonly waiting: string;
};

/** Stands in the prompt's place when this screen may not guess, so letters typed then go nowhere. */
export function Status({ view, finishedWord, waiting }: Props): ReactElement {
  const { columns } = useDisplay().size;
  const [text, color] = finishedWord
    ? endingOf(view, finishedWord, columns)
    : [leadText(view, columns), playerColour(view.turn)];
  return (
    <Box ref={useCursorAnchor(false)} flexShrink={0} paddingLeft={1}>
      <Text wrap="truncate-end">
        <Text bold color={color}>
          {text}
        </Text>
        {!finishedWord && <Text color={COLOUR.quiet}>{waiting}</Text>}
      </Text>
    </Box>
  );
}

function endingOf({ mode, players }: View, word: WordResult, columns: number): [string, string?] {
  const isFound = word.outcome === 'found';
  if (mode === 'solo') return [outcomeText(word), isFound ? COLOUR.good : undefined];
  if (!isFound) return ['Given up: nobody scores the rest.'];
  const finisher = word.moves.at(-1)?.player ?? 0;
  const name = cut(players[finisher] ?? '', columns - finishedText('').length - 2);
  return [finishedText(name), playerColour(finisher)];
}

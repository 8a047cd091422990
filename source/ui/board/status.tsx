import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { WordResult } from '../../engine/result.ts';
import type { View } from '../../engine/view.ts';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { outcomeText } from '../../messages/results.ts';
import { useCursorAnchor, useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import { cut } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { leadText } from './prompt.tsx';

type Props = {
  readonly view: View;
  readonly finishedWord: WordResult | undefined;
  /** It says what the player whose turn it is may be doing. */
  readonly waiting: string;
};

const LONGEST_NAME = 19;

/** Stands in the prompt's place when this screen may not guess, so letters typed then go nowhere. */
export function Status({ view, finishedWord, waiting }: Props): ReactElement {
  const { columns } = useDisplay().size;
  const messages = useMessages();
  const [text, color] = finishedWord
    ? endingOf(view, finishedWord, messages)
    : [leadText(view, columns, messages), playerColour(view.turn)];
  return (
    <Box ref={useCursorAnchor(false)} flexShrink={0} paddingLeft={1}>
      <Text>
        <Text bold color={color}>
          {text}
        </Text>
        {!finishedWord && <Text color={COLOUR.quiet}>{waiting}</Text>}
      </Text>
    </Box>
  );
}

function endingOf({ mode, players }: View, word: WordResult, messages: Messages): [string, string?] {
  const isFound = word.outcome === 'found';
  if (mode === 'solo') return [outcomeText(word, messages), isFound ? COLOUR.good : undefined];
  if (!isFound) return [messages.screens.board.givenUp];
  const finisher = word.moves.at(-1)?.player ?? 0;
  const name = cut(displayName(players[finisher], messages), LONGEST_NAME);
  return [messages.board.finishedBy(name), playerColour(finisher)];
}

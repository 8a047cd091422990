import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Marked, Spelling } from '../../match/snapshot.ts';
import { STUDY_PROMPT } from '../../messages/spelling.ts';
import { LargeText } from '../components/large-text.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { ScreenProps } from '../props.ts';
import { linesOf } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { Paper } from './paper.tsx';
import { Question } from './question.tsx';
import { Sheet, useSheetSize } from './sheet.tsx';
import { useOfferKeys } from './use-offer-keys.ts';
import { Verdict } from './verdict.tsx';

type Props = ScreenProps<Spelling> & { readonly onLeave: () => void };

/** One person's practice or test, at whichever stage it has come to. */
export function SpellingScreen({ onLeave, ...props }: Props): ReactElement {
  const { snapshot, screen } = props;
  const { paper, marked, study, wordNumber } = screen;
  if (paper) return <Ending {...props} paper={paper} onLeave={onLeave} />;
  if (marked) return <MarkedWord {...props} marked={marked} />;
  if (study !== undefined) return <Study {...props} word={study} />;
  // What was half typed for one word must not be left in the field for the next.
  return <Question key={`${snapshot.room?.gameNumber} ${wordNumber}`} {...props} />;
}

/** The last word ends a sitting at once, but its mark is seen before the paper. */
function Ending(props: Props & { readonly paper: NonNullable<Spelling['paper']> }): ReactElement {
  const { snapshot, screen, paper, send, onLeave } = props;
  const [isSeen, setIsSeen] = useState(false);
  if (!screen.marked || isSeen || screen.wordNumber < screen.wordCount)
    return <Paper snapshot={snapshot} screen={screen} paper={paper} send={send} onLeave={onLeave} />;
  const goOn = (): void => setIsSeen(true);
  return (
    <MarkedWord
      snapshot={{ ...snapshot, actions: [{ type: 'next', code: 'next' }] }}
      screen={screen}
      marked={screen.marked}
      send={goOn}
      onPause={goOn}
    />
  );
}

function MarkedWord({ marked, ...props }: ScreenProps<Spelling> & { readonly marked: Marked }): ReactElement {
  const keys = useOfferKeys(props);
  const room = useSheetSize();
  return (
    <Sheet snapshot={props.snapshot} screen={props.screen} keys={keys}>
      <Verdict marked={marked} room={room} />
    </Sheet>
  );
}

function Study({ word, ...props }: ScreenProps<Spelling> & { readonly word: string }): ReactElement {
  const keys = useOfferKeys(props);
  const { columns, rows } = useSheetSize();
  const { clue } = props.screen;
  const lines = (text = ''): number => (text ? linesOf(text, columns, 2).length + 1 : 0);
  return (
    <Sheet snapshot={props.snapshot} screen={props.screen} keys={keys}>
      <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" gap={1}>
        {clue && <Paragraph text={clue} width={columns} mostRows={2} isCentred />}
        <LargeText
          text={word}
          color={COLOUR.accent}
          room={{ columns, rows: rows - lines(clue) - lines(STUDY_PROMPT) }}
          hasCaption
        />
        <Paragraph text={STUDY_PROMPT} width={columns} isCentred />
      </Box>
    </Sheet>
  );
}

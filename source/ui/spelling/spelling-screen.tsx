import { type ReactElement, useState } from 'react';
import type { Marked, Spelling } from '../../match/snapshot.ts';
import { Fill } from '../components/fill.tsx';
import { Gap } from '../components/gap.tsx';
import { LargeText } from '../components/large-text.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useMessages } from '../messages.ts';
import type { ScreenProps } from '../props.ts';
import { COLOUR } from '../theme.ts';
import { Paper } from './paper.tsx';
import { Question } from './question.tsx';
import { Sheet } from './sheet.tsx';
import { useOfferKeys } from './use-offer-keys.ts';
import { Verdict } from './verdict.tsx';

type Props = ScreenProps<Spelling> & { readonly onLeave: () => void };

/** Draws one person's practice or test, at whichever step it has come to. */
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
  return (
    <Sheet snapshot={props.snapshot} screen={props.screen} keys={keys}>
      {(space) => <Verdict marked={marked} space={space} />}
    </Sheet>
  );
}

function Study({ word, ...props }: ScreenProps<Spelling> & { readonly word: string }): ReactElement {
  const keys = useOfferKeys(props);
  const { spelling } = useMessages();
  const { clue } = props.screen;
  return (
    <Sheet snapshot={props.snapshot} screen={props.screen} keys={keys}>
      {({ columns }) => (
        <>
          <Gap />
          {clue && <Paragraph text={clue} width={columns} mostRows={2} shrinks isCentred />}
          <Fill justifyContent="center" flexBasis={1} flexShrink={0}>
            {(space) => <LargeText text={word} color={COLOUR.accent} space={space} hasCaption />}
          </Fill>
          <Paragraph text={spelling.studyPrompt} width={columns} isCentred />
          <Gap />
        </>
      )}
    </Sheet>
  );
}

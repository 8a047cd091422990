import type { ReactElement } from 'react';
import { offerOf, type Spelling } from '../../match/snapshot.ts';
import { studyPrompt } from '../../messages/spelling.ts';
import { Fill } from '../components/fill.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Gap } from '../components/gap.tsx';
import { LargeText } from '../components/large-text.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { ScreenProps } from '../props.ts';
import { COLOUR } from '../theme.ts';
import type { HalfTyped } from './half-typed.ts';
import { MarkedWord } from './marked-word.tsx';
import { accentFormsIn, Question, refusalText } from './question.tsx';
import { SittingLayout } from './sitting-layout.tsx';
import { useOfferKeys } from './use-offer-keys.ts';

/** Draws one word of a practice: on show, then asked for, and then marked. */
export function PracticeWord(props: ScreenProps<Spelling> & { readonly typed: HalfTyped }): ReactElement {
  const { snapshot, screen, send, typed } = props;
  const { marked, study, clue } = screen;
  const messages = useMessages();
  const offerKeys = useOfferKeys(props);

  function submit(text: string): string {
    typed.text = '';
    if (text.trim()) send({ type: 'guess', text });
    // Enter is the one key that a young child is sure to find.
    else if (offerOf(snapshot, 'say')) send({ type: 'say' });
    return '';
  }

  function content(space: Size): ReactElement {
    if (marked) return <MarkedWord marked={marked} space={space} />;
    if (study !== undefined)
      return (
        <Study word={study} clue={clue} prompt={studyPrompt(screen, messages)} columns={space.columns} />
      );
    return (
      <Question
        {...{ screen, space }}
        value={typed.text}
        note={refusalText(snapshot, screen, messages)}
        onChange={(text) => {
          typed.text = text;
        }}
        onSubmit={submit}
      />
    );
  }

  const { answer, accent } = messages.spellingScreens.keys;
  const typingKeys: KeyHelp[] = [
    ['enter', answer],
    ...(accentFormsIn(screen) ? [['↑↓', accent] as const] : []),
  ];
  return (
    <SittingLayout
      {...{ snapshot, screen }}
      keys={offerOf(snapshot, 'guess') ? [...typingKeys, ...offerKeys] : offerKeys}
    >
      {content}
    </SittingLayout>
  );
}

type StudyProps = {
  readonly word: string;
  readonly clue?: string;
  readonly prompt: string;
  readonly columns: number;
};

function Study({ word, clue, prompt, columns }: StudyProps): ReactElement {
  return (
    <>
      <Gap />
      {clue && <Paragraph text={clue} width={columns} mostRows={2} shrinks isCentred />}
      <Fill justifyContent="center" flexBasis={1} flexShrink={0}>
        {(space) => <LargeText text={word} color={COLOUR.accent} space={space} hasCaption />}
      </Fill>
      <Paragraph text={prompt} width={columns} isCentred />
      <Gap />
    </>
  );
}

import { Box, Text } from 'ink';
import { type ComponentProps, type ReactElement, useState } from 'react';
import stringWidth from 'string-width';
import { graphemesOf } from '../../engine/text.ts';
import { formsOfLetter } from '../../engine/typing.ts';
import { offerOf, type Spelling } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import { verdictText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { waitingText } from '../../messages/room.ts';
import { Badge } from '../components/badge.tsx';
import type { Draft } from '../components/field.tsx';
import { Fill } from '../components/fill.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { LargeText, useLettering } from '../components/large-text.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { ScreenProps } from '../props.ts';
import { COLOUR } from '../theme.ts';
import { AnswerBox, answerBoxSize, LARGE_ROWS, widthForText } from './answer-box.tsx';
import { LetterHelp } from './letter-help.tsx';
import { Sheet } from './sheet.tsx';
import { useOfferKeys } from './use-offer-keys.ts';

const NO_DRAFT: Draft = { before: '', after: '' };

/** Draws the word that is being asked for, over the field for its answer. */
export function Question(props: ScreenProps<Spelling>): ReactElement {
  const { snapshot, screen, send } = props;
  const { keys: typingKeys, language, isTest } = screen;
  const messages = useMessages();
  const { size } = useDisplay();
  const text = messages.spellingScreens;
  const [draft, setDraft] = useState(NO_DRAFT);
  const [wasEmpty, setWasEmpty] = useState(false);
  const mayAnswer = offerOf(snapshot, 'guess') !== undefined;
  const isAsking = isTest && wasEmpty && offerOf(snapshot, 'give-up') !== undefined;
  // Enter never confirms, or a key that is held down would skip a whole test.
  const offerKeys = useOfferKeys(props, isAsking ? 'give-up' : 'hint');

  const formsOf = typingKeys && ((letter: string) => formsOfLetter(letter, typingKeys, language));
  const hasAccents = typingKeys?.extras.some((key) => (formsOf?.(key).length ?? 0) > 1);
  const keys: KeyHelp[] = [
    ...(mayAnswer && !isAsking ? [['enter', text.keys.answer] as const] : []),
    ...(mayAnswer && hasAccents ? [['↑↓', text.keys.accent] as const] : []),
    ...offerKeys,
  ];
  const change = (changed: Draft): void => {
    setDraft(changed);
    if (changed.before + changed.after !== '') setWasEmpty(false);
  };
  const submit = (answer: string): void => {
    setWasEmpty(answer.trim() === '');
    if (answer.trim() !== '') send({ type: 'guess', text: answer });
    // Enter is the one key that a young child is sure to find.
    else if (offerOf(snapshot, 'say')) send({ type: 'say' });
  };

  const letter = graphemesOf(draft.before).at(-1) ?? '';
  const forms = formsOf?.(letter) ?? [];
  const warning = isAsking ? text.skipQuestion : noteOn(props, messages);
  const placeholder = placeholderOf(screen, messages);
  // A placeholder that is too long for the box goes under it.
  const isBelow = stringWidth(placeholder) > widthForText(size);
  const note = warning ?? (isBelow && mayAnswer ? placeholder : undefined);
  const field = {
    draft,
    formsOf,
    placeholder: isBelow ? '' : placeholder,
    onDraft: change,
    onSubmit: submit,
  };
  return (
    <Sheet snapshot={snapshot} screen={screen} keys={keys}>
      {(space) => (
        <>
          <ClueAndBox screen={screen} space={space} field={mayAnswer ? field : undefined} />
          <Box minHeight={1} flexShrink={0} justifyContent="center">
            {forms.length > 1 && <Forms forms={forms} letter={letter} />}
            {forms.length <= 1 && note && (
              <Paragraph text={note} width={space.columns} isCentred bold color={COLOUR.note} />
            )}
          </Box>
        </>
      )}
    </Sheet>
  );
}

type ClueProps = {
  readonly screen: Spelling;
  readonly space: Size;
  /** It is absent once no answer can be given. */
  readonly field?: Omit<ComponentProps<typeof AnswerBox>, 'size'>;
};

function ClueAndBox({ screen, space, field }: ClueProps): ReactElement {
  const { letters, clue } = screen;
  const messages = useMessages();
  const question = questionText(screen, messages);
  // The answer is never in larger letters than its question.
  const isLarge = useLettering(question, { ...space, rows: space.rows - LARGE_ROWS - 2 }) !== undefined;
  const box = answerBoxSize(space, isLarge && !letters);
  return (
    <>
      <Fill justifyContent="center" overflowY="hidden">
        {(above) =>
          letters ? (
            <LetterHelp view={letters} clue={clue} {...above} />
          ) : (
            <LargeText text={question} hasCaption={clue !== undefined} space={above} />
          )
        }
      </Fill>
      <Box height={box.rows} flexShrink={0} alignItems="center" justifyContent="center">
        {field ? (
          <AnswerBox size={box} {...field} />
        ) : (
          <Text color={COLOUR.accent}>{messages.spellingScreens.answerIsIn}</Text>
        )}
      </Box>
    </>
  );
}

type FormsProps = { readonly forms: readonly string[]; readonly letter: string };

/** Shows what ↑ and ↓ can make of the letter that was just typed. */
function Forms({ forms, letter }: FormsProps): ReactElement {
  return (
    <Text color={COLOUR.quiet} wrap="truncate-end">
      ↑↓ {forms.map((form) => (form === letter ? <Badge key={form} text={form} /> : ` ${form} `))}
    </Text>
  );
}

function noteOn({ snapshot, screen }: ScreenProps<Spelling>, messages: Messages): string | undefined {
  if (snapshot.problem) return problemText(snapshot.problem, messages);
  if (screen.retry) return verdictText(screen.retry, messages);
  return offerOf(snapshot, 'guess') ? undefined : waitingText(snapshot, messages);
}

/** A young child would copy a word such as `Listen`, so a practice shows only a question mark. */
function questionText({ clue, isTest, wordNumber }: Spelling, { spellingScreens }: Messages): string {
  return clue ?? (isTest ? spellingScreens.wordNumber(wordNumber) : '?');
}

function placeholderOf({ letters, clue, isTest, isSpoken }: Spelling, messages: Messages): string {
  const { placeholders } = messages.spellingScreens;
  if (letters) return placeholders.letters;
  if (clue) return placeholders.clue;
  return isSpoken || isTest ? placeholders.heard : placeholders.seen;
}

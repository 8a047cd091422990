import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import stringWidth from 'string-width';
import { graphemesOf } from '../../engine/text.ts';
import { formsOfLetter } from '../../engine/typing.ts';
import type { Snapshot, Spelling } from '../../match/snapshot.ts';
import { askedClue } from '../../messages/board.ts';
import type { Messages } from '../../messages/catalog.ts';
import { verdictText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { Badge } from '../components/badge.tsx';
import type { Draft } from '../components/field.tsx';
import { Fill } from '../components/fill.tsx';
import { LargeText, useLettering } from '../components/large-text.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { type Size, useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';
import { AnswerBox, answerBoxSize, LARGE_ROWS, widthForText } from './answer-box.tsx';
import { LetterHelp } from './letter-help.tsx';

type Props = {
  readonly screen: Spelling;
  readonly space: Size;
  /** The box holds this at first. */
  readonly value: string;
  readonly note?: string;
  readonly onChange: (text: string) => void;
  /** Gives what the box should hold afterwards. */
  readonly onSubmit: (text: string) => string;
};

/** Draws the word that is being asked for, over the box for its answer. */
export function Question({ screen, space, note, ...field }: Props): ReactElement {
  const { letters, clue } = screen;
  const messages = useMessages();
  const { size } = useDisplay();
  const [draft, setDraft] = useState<Draft>({ before: field.value, after: '' });
  const formsOf = accentFormsIn(screen);
  const question = questionText(screen, messages);
  // The answer is never in larger letters than its question.
  const isLarge = useLettering(question, { ...space, rows: space.rows - LARGE_ROWS - 2 }) !== undefined;
  const placeholder = placeholderOf(screen, messages);
  const fitsInBox = stringWidth(placeholder) <= widthForText(size);
  const below = note ?? (fitsInBox ? undefined : placeholder);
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
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <AnswerBox
          size={answerBoxSize(space, isLarge && !letters)}
          placeholder={fitsInBox ? placeholder : ''}
          onDraft={setDraft}
          {...{ draft, formsOf, ...field }}
        />
        {formsOf && <Forms letter={graphemesOf(draft.before).at(-1) ?? ''} formsOf={formsOf} />}
        <Box minHeight={formsOf ? 0 : 1}>
          {below && <Paragraph text={below} width={space.columns} isCentred bold color={COLOUR.note} />}
        </Box>
      </Box>
    </>
  );
}

type FormsOf = (letter: string) => readonly string[];

/** Gives the forms that ↑ and ↓ take a letter through, unless no letter of this list has any. */
export function accentFormsIn({ keys, language }: Spelling): FormsOf | undefined {
  if (!keys) return undefined;
  const formsOf: FormsOf = (letter) => formsOfLetter(letter, keys, language);
  return keys.extras.some((key) => formsOf(key).length > 1) ? formsOf : undefined;
}

/** Says why the last answer did not count. */
export function refusalText(
  { problem }: Snapshot,
  { retry }: Spelling,
  messages: Messages,
): string | undefined {
  return problem ? problemText(problem, messages) : retry && verdictText(retry, messages);
}

/** Shows what ↑ and ↓ can make of the letter that was just typed. */
function Forms({ letter, formsOf }: { readonly letter: string; readonly formsOf: FormsOf }): ReactElement {
  const forms = formsOf(letter);
  return (
    <Box height={1}>
      {forms.length > 1 && (
        <Text color={COLOUR.quiet} wrap="truncate-end">
          ↑↓ {forms.map((form) => (form === letter ? <Badge key={form} text={form} /> : ` ${form} `))}
        </Text>
      )}
    </Box>
  );
}

/** A young child would copy a word such as `Listen`, so a practice shows only a question mark. */
function questionText(screen: Spelling, messages: Messages): string {
  return (
    askedClue(screen, messages) ??
    (screen.isTest ? messages.spellingScreens.wordNumber(screen.wordNumber) : '?')
  );
}

function placeholderOf({ letters, clue, isTest, isSpoken }: Spelling, messages: Messages): string {
  const { placeholders } = messages.spellingScreens;
  if (letters) return placeholders.letters;
  if (clue) return placeholders.clue;
  return isSpoken || isTest ? placeholders.heard : placeholders.seen;
}

import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { graphemesOf } from '../../engine/text.ts';
import { formsOfLetter } from '../../engine/typing.ts';
import { offerOf, type Spelling } from '../../match/snapshot.ts';
import { en } from '../../messages/en/index.ts';
import { numeral } from '../../messages/phrasing.ts';
import { verdictText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { waitingText } from '../../messages/room.ts';
import { Badge } from '../components/badge.tsx';
import type { Draft } from '../components/field.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { LargeText, useLettering } from '../components/large-text.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { ScreenProps } from '../props.ts';
import { linesOf } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { AnswerBox, answerBoxSize, LARGE_ROWS } from './answer-box.tsx';
import { LetterHelp } from './letter-help.tsx';
import { Sheet, useSheetSize } from './sheet.tsx';
import { useOfferKeys } from './use-offer-keys.ts';

const SKIP_QUESTION = 'Skip this word? Tab skips it, or type an answer.';
const NO_DRAFT: Draft = { before: '', after: '' };

/** A word that is being asked for, over the field for its answer. */
export function Question(props: ScreenProps<Spelling>): ReactElement {
  const { snapshot, screen, send } = props;
  const { keys: typingKeys, language, letters, isTest } = screen;
  const room = useSheetSize();
  const [draft, setDraft] = useState(NO_DRAFT);
  const [wasEmpty, setWasEmpty] = useState(false);
  const mayAnswer = offerOf(snapshot, 'guess') !== undefined;
  const isAsking = isTest && wasEmpty && offerOf(snapshot, 'give-up') !== undefined;
  // Enter never confirms, or a key that is held down would skip a whole test.
  const offerKeys = useOfferKeys(props, isAsking ? 'give-up' : 'hint');

  const formsOf = typingKeys && ((letter: string) => formsOfLetter(letter, typingKeys, language));
  const hasAccents = typingKeys?.extras.some((key) => (formsOf?.(key).length ?? 0) > 1);
  const keys: KeyHelp[] = [
    ...(mayAnswer && !isAsking ? [['enter', 'answer'] as const] : []),
    ...(mayAnswer && hasAccents ? [['↑↓', 'accent'] as const] : []),
    ...offerKeys,
  ];
  const change = (changed: Draft): void => {
    setDraft(changed);
    if (changed.before + changed.after !== '') setWasEmpty(false);
  };
  const submit = (text: string): void => {
    setWasEmpty(text.trim() === '');
    if (text.trim() !== '') send({ type: 'guess', text });
    // Enter is the one key that a young child is sure to find.
    else if (offerOf(snapshot, 'say')) send({ type: 'say' });
  };

  const letter = graphemesOf(draft.before).at(-1) ?? '';
  const forms = formsOf?.(letter) ?? [];
  const note = isAsking
    ? SKIP_QUESTION
    : ((snapshot.problem && problemText(snapshot.problem, en)) ??
      (screen.retry && verdictText(screen.retry)) ??
      (mayAnswer ? undefined : waitingText(snapshot)));
  const noteRows = note ? linesOf(note, room.columns, 2).length : 1;
  // The answer is never in larger letters than its question.
  const isLarge =
    useLettering(questionText(screen), { ...room, rows: room.rows - LARGE_ROWS - 2 }) !== undefined;
  const box = answerBoxSize(room, isLarge && !letters);
  const stage = { columns: room.columns, rows: room.rows - box.rows - noteRows };
  return (
    <Sheet snapshot={snapshot} screen={screen} keys={keys}>
      <Box height={stage.rows} flexShrink={0} alignItems="center" overflowY="hidden">
        {letters ? (
          <LetterHelp view={letters} clue={screen.clue} {...stage} />
        ) : (
          <LargeText text={questionText(screen)} hasCaption={screen.clue !== undefined} room={stage} />
        )}
      </Box>
      {mayAnswer ? (
        <AnswerBox
          size={box}
          draft={draft}
          placeholder={letters ? 'A letter, or the whole word' : placeholderOf(screen)}
          formsOf={formsOf}
          onDraft={change}
          onSubmit={submit}
        />
      ) : (
        <Box height={box.rows} flexShrink={0} alignItems="center">
          <Text color={COLOUR.accent}>Your answer is in.</Text>
        </Box>
      )}
      {forms.length > 1 ? (
        <Forms forms={forms} letter={letter} />
      ) : (
        note && (
          <Paragraph
            text={note}
            width={room.columns}
            mostRows={noteRows}
            isCentred
            bold
            color={COLOUR.note}
          />
        )
      )}
    </Sheet>
  );
}

type FormsProps = { readonly forms: readonly string[]; readonly letter: string };

/** What ↑ and ↓ can make of the letter that was just typed. */
function Forms({ forms, letter }: FormsProps): ReactElement {
  return (
    <Text color={COLOUR.quiet} wrap="truncate-end">
      ↑↓ {forms.map((form) => (form === letter ? <Badge key={form} text={form} /> : ` ${form} `))}
    </Text>
  );
}

/** A young child would copy a word such as `Listen`. */
function questionText({ clue, isTest, wordNumber }: Spelling): string {
  return clue ?? (isTest ? `Word ${numeral(wordNumber)}` : '?');
}

function placeholderOf({ clue, isTest, isSpoken }: Spelling): string {
  if (clue) return 'Type the word';
  return isSpoken || isTest ? 'Type the word that you hear' : 'Type the word that you saw';
}

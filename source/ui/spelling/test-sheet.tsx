import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { offerOf, type Sheet, type Spelling } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import type { KeyHelp } from '../components/footer.tsx';
import { useControlKey } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { ScreenProps } from '../props.ts';
import { AnswerList, AnswerStrip } from './answers.tsx';
import { accentFormsIn, Question, refusalText } from './question.tsx';
import { SittingLayout } from './sitting-layout.tsx';
import { useOfferKeys } from './use-offer-keys.ts';

type Props = ScreenProps<Spelling> & { readonly sheet: Sheet };

/** Draws a test that is still open: the word that the pupil is on, or the list of their answers. */
export function TestSheet(props: Props): ReactElement {
  const { snapshot, screen, sheet, send } = props;
  const { actionCount = 0 } = snapshot;
  const [isListAskedFor, setListAskedFor] = useState(false);
  const [listClosedAt, setListClosedAt] = useState<number>();
  // One player who has entered the last word looks the paper over, and does so again after each change.
  const isComplete = offerOf(snapshot, 'end') && sheet.answers[screen.wordCount - 1]?.isEntered;
  const isDue = isComplete && !screen.retry && listClosedAt !== actionCount;
  if (!isListAskedFor && !isDue) {
    // The key gives each word a box of its own, so that no letter typed for one can go to another.
    return (
      <TestWord key={`${screen.wordNumber} ${actionCount}`} {...props} onList={() => setListAskedFor(true)} />
    );
  }
  function turnTo(word: number): void {
    if (word !== screen.wordNumber) send({ type: 'turn', word });
    setListAskedFor(false);
    setListClosedAt(actionCount);
  }
  return <AnswerList {...props} onTurn={turnTo} />;
}

function TestWord(props: Props & { readonly onList: () => void }): ReactElement {
  const { snapshot, screen, sheet, send, onList } = props;
  const { wordNumber: word } = screen;
  const messages = useMessages();
  const { keys, skipQuestion } = messages.spellingScreens;
  const written = sheet.answers[word - 1]?.text ?? '';
  const hasAccents = accentFormsIn(screen) !== undefined;
  const hasLater = word < sheet.answers.length;
  const [wasEmpty, setWasEmpty] = useState(false);
  const offerKeys = useOfferKeys(props);

  const write = (text: string, isEntered: boolean): void => send({ type: 'write', word, text, isEntered });
  const turnTo = (wanted: number): void => send({ type: 'turn', word: wanted });
  useControlKey(KEYS.eraseToEnd, onList);
  // The arrows come here only if the box does not use them for accents.
  useInput((_, key) => {
    const isBack = key.upArrow || (key.tab && key.shift);
    if (isBack) return word > 1 ? turnTo(word - 1) : undefined;
    if (hasLater && (key.downArrow || key.tab)) return turnTo(word + 1);
    if (key.tab && wasEmpty) write(written, true);
  });

  function change(text: string): void {
    setWasEmpty(false);
    write(text, false);
  }

  function submit(text: string): string {
    // Enter never skips a word, since a young child presses it to hear the word again.
    setWasEmpty(text.trim() === '');
    if (text.trim()) write(text, true);
    else if (offerOf(snapshot, 'say')) send({ type: 'say' });
    return text;
  }

  const help: (KeyHelp | false)[] = [
    wasEmpty ? ['tab', keys.skip] : ['enter', keys.answer],
    hasAccents && ['↑↓', keys.accent],
    word > 1 && [hasAccents ? 'shift+tab' : '↑', messages.keys.back],
    hasLater && !wasEmpty && ['tab', messages.keys.next],
    ...offerKeys,
    ['ctrl+k', keys.answers],
  ];
  const note = wasEmpty
    ? skipQuestion
    : (refusalText(snapshot, screen, messages) ?? statusOf(props, messages));
  return (
    <SittingLayout
      {...{ snapshot, screen }}
      keys={help.filter((entry) => entry !== false)}
      foot={<AnswerStrip sheet={sheet} current={word} onTurn={turnTo} />}
    >
      {(space) => (
        <Question {...{ screen, space, note }} value={written} onChange={change} onSubmit={submit} />
      )}
    </SittingLayout>
  );
}

function statusOf({ snapshot, screen, sheet }: Props, { spellingScreens }: Messages): string | undefined {
  if (!snapshot.room) return offerOf(snapshot, 'show') && spellingScreens.needsReader;
  if (screen.wordNumber !== sheet.wordInPlay) return spellingScreens.wordIsReady(sheet.wordInPlay);
  const answer = sheet.answers[screen.wordNumber - 1];
  if (!answer?.isEntered) return undefined;
  return answer.text ? spellingScreens.answerIsIn : spellingScreens.skipped;
}

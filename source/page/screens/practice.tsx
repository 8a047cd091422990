import { type ReactElement, useState } from 'react';
import { alphabetFor } from '../../engine/letters.ts';
import { type Marked, offerOf, type Spelling } from '../../match/snapshot.ts';
import { askedClue, wordNumberText } from '../../messages/board.ts';
import { verdictText } from '../../messages/play.ts';
import { MARK_SIGNS, markedHeadline, markedRemark, otherAnswers } from '../../messages/spelling.ts';
import { useGame } from '../context.ts';
import { useMessages } from '../language.tsx';
import { Actions, NextButton } from '../parts/actions.tsx';
import { Panel } from '../parts/frame.tsx';
import { directionOf } from '../parts/keys.tsx';
import { LinedUp } from '../parts/lined-up.tsx';
import { MARK_PAINTS, type Paint } from '../parts/paint.ts';
import { Clue, Refusal, Remark, Say } from '../parts/remark.tsx';
import { Tiles } from '../parts/tiles.tsx';
import { Form, WordField } from '../parts/typing.tsx';
import { Guessed, LastMove, Word } from '../parts/word.tsx';
import { PaperScreen } from './paper.tsx';

type Props = { readonly spelling: Spelling };

/** A headline of more characters than this holds a phrase. */
const SHORT = 30;

export function PracticeScreen({ spelling }: Props): ReactElement {
  const messages = useMessages();
  const text = messages.page.spelling;
  const { snapshot } = useGame();
  const { wordNumber, marks, marked, paper, language } = spelling;
  const [hasReadMark, setReadMark] = useState(false);
  if (hasReadMark && !paper) setReadMark(false);
  // The last word of a sitting is marked like the rest, before the paper.
  if (paper && (hasReadMark || !marked)) return <PaperScreen paper={paper} />;
  const title = wordNumberText(spelling, messages);
  const right = marks.filter((mark) => mark === 'right').length;
  const isAsked = offerOf(snapshot, 'guess') !== undefined;
  return (
    <main className={isAsked ? 'game solo asking' : 'game solo'}>
      <Panel name="word" title={title} aside={right > 0 ? `✓ ${text.rightSoFar(right)}` : undefined}>
        <Say>{title}</Say>
        {marked ? <Marking marked={marked} language={language} /> : <Task spelling={spelling} />}
        <Refusal />
      </Panel>
      <div className="controls">
        {paper ? (
          <div className="actions">
            <NextButton onPress={() => setReadMark(true)}>{text.seeWords}</NextButton>
          </div>
        ) : (
          // Plain mode can say "I was right" of the word before. Here it would seem to be about this one.
          <Actions toConfirm={['end']} without={marked ? undefined : 'accept'} />
        )}
        {isAsked && <Answer key={wordNumber} spelling={spelling} />}
      </div>
    </main>
  );
}

function Task({ spelling }: Props): ReactElement {
  const messages = useMessages();
  const text = messages.page.spelling;
  const { clue, study, isSpoken, letters, retry, language } = spelling;
  const hasOnlyItsNumber = !study && !clue && !letters;
  return (
    <>
      {study && <Written text={study} paint={0} language={language} />}
      {letters && !study && <Word view={letters} isSmall />}
      <div className="headline">
        <Clue>{askedClue(spelling, messages)}</Clue>
        {hasOnlyItsNumber && <Remark>{isSpoken ? text.listenAndSpell : text.spellWhatYouSaw}</Remark>}
      </div>
      <div className="remarks">
        {study && <Remark paint="note">{text.study}</Remark>}
        {letters && <LastMove view={letters} />}
        {letters && <Guessed view={letters} />}
        <Remark paint="note">{retry && verdictText(retry, messages)}</Remark>
      </div>
    </>
  );
}

/** The box is emptied when the host has taken its text, and not when help is asked for. */
function Answer({ spelling: { keys, language } }: Props): ReactElement {
  const { spelling: text, keys: names } = useMessages().page;
  const { unanswered, send } = useGame();
  const [count, setCount] = useState(0);
  const [isSent, setSent] = useState(false);
  if (isSent && unanswered.length === 0) {
    setSent(false);
    setCount(count + 1);
  }

  function submit(typed: string): void {
    if (isSent || !typed.trim()) return;
    send({ type: 'guess', text: typed });
    setSent(true);
  }
  return (
    <Form key={count} onSubmit={(textOf) => submit(textOf('word'))}>
      <WordField label={text.answer} keys={keys} language={language} submit={names.enter} />
    </Form>
  );
}

type WrittenProps = { readonly text: string; readonly paint: Paint; readonly language?: string };

function Written({ text, paint, language }: WrittenProps): ReactElement {
  const faces = alphabetFor(language)
    .split(text)
    .map((tile) => ({ text: tile, paint, isNew: true }));
  return <Tiles faces={faces} direction={directionOf(text)} language={language} />;
}

function Marking({
  marked,
  language,
}: {
  readonly marked: Marked;
  readonly language?: string;
}): ReactElement {
  const messages = useMessages();
  const { mark, written, columns, clue } = marked;
  const also = otherAnswers(marked);
  const [headline, remark] = [markedHeadline(marked, messages), markedRemark(marked, messages)];
  const paint = MARK_PAINTS[mark];
  return (
    <>
      <div className={headline.length > SHORT ? 'remarks' : 'headline'}>
        <Remark paint={paint} sign={MARK_SIGNS[mark]}>
          {headline}
        </Remark>
      </div>
      {columns.length > 0 ? (
        <LinedUp marked={marked} language={language} />
      ) : (
        <Written text={written} paint={mark === 'wrong' ? 0 : paint} language={language} />
      )}
      <div className="remarks">
        <Remark paint="note">{remark}</Remark>
        {also.length > 0 && <Remark>{messages.page.spelling.alsoRight(also)}</Remark>}
        {clue && (
          <p className="quiet" dir="auto">
            {clue}
          </p>
        )}
      </div>
    </>
  );
}

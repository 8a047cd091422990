import { type ReactElement, useState } from 'react';
import { alphabetFor } from '../../engine/letters.ts';
import type { Mark } from '../../engine/setup.ts';
import { type Marked, offerOf, type Spelling } from '../../match/snapshot.ts';
import { wordNumberText } from '../../messages/board.ts';
import { verdictText } from '../../messages/play.ts';
import { waitingText } from '../../messages/room.ts';
import { MARK_SIGNS, markedHeadline, markedRemark, paperHeadline } from '../../messages/spelling.ts';
import { useGame } from '../context.ts';
import { useMessages } from '../language.tsx';
import { Actions, NextButton } from '../parts/actions.tsx';
import { Panel } from '../parts/frame.tsx';
import { directionOf } from '../parts/keys.tsx';
import { LinedUp } from '../parts/lined-up.tsx';
import { type Paint, paintClass } from '../parts/paint.ts';
import { Question } from '../parts/question.tsx';
import { Clue, Refusal, Remark, Say, Sentence } from '../parts/remark.tsx';
import { Tiles } from '../parts/tiles.tsx';
import { Form, WordField } from '../parts/typing.tsx';
import { Guessed, LastMove, Word } from '../parts/word.tsx';

type Props = { readonly spelling: Spelling };

const PAINTS: Record<Mark, Paint> = { right: 'good', nearly: 'note', wrong: 'bad' };
/** A headline of more characters than this holds a phrase. */
const SHORT = 30;

/** Draws a practice or a test. */
export function SpellingScreen({ spelling }: Props): ReactElement {
  const messages = useMessages();
  const text = messages.page.spelling;
  const { snapshot } = useGame();
  const { isTest, wordNumber, marks, marked, paper, language } = spelling;
  const [hasReadMark, setReadMark] = useState(false);
  // The last word of a sitting is marked like the rest, before the paper.
  if (paper && (hasReadMark || !marked)) return <Paper paper={paper} />;
  const title = wordNumberText(spelling, messages);
  const right = marks.filter((mark) => mark === 'right').length;
  const isAsked = offerOf(snapshot, 'guess') !== undefined;
  return (
    <main className={isAsked ? 'game solo asking' : 'game solo'}>
      <Panel name="word" title={title} aside={right > 0 ? `✓ ${text.rightSoFar(right)}` : undefined}>
        <Say>{title}</Say>
        {marked ? (
          <Marking marked={marked} language={language} />
        ) : (
          <Task spelling={spelling} isAsked={isAsked} />
        )}
        <Refusal />
      </Panel>
      <div className="controls">
        {paper ? (
          <div className="actions">
            <NextButton onPress={() => setReadMark(true)}>{text.seeWords}</NextButton>
          </div>
        ) : (
          <Actions toConfirm={isTest ? ['end', 'give-up'] : ['end']} />
        )}
        {isAsked && <Answer key={`${wordNumber} ${snapshot.position}`} spelling={spelling} />}
      </div>
    </main>
  );
}

function Task({ spelling, isAsked }: Props & { readonly isAsked: boolean }): ReactElement {
  const messages = useMessages();
  const text = messages.page.spelling;
  const waiting = waitingText(useGame().snapshot, messages);
  const { clue, study, isSpoken, isTest, letters, retry, language } = spelling;
  const hasOnlyItsNumber = isAsked && !clue && !letters;
  const unspoken = isTest ? text.listen : text.spellWhatYouSaw;
  return (
    <>
      {study && <Written text={study} paint={0} language={language} />}
      {letters && !study && <Word view={letters} isSmall />}
      <div className="headline">
        <Clue>{clue}</Clue>
        {hasOnlyItsNumber && <Remark>{isSpoken ? text.listenAndSpell : unspoken}</Remark>}
        {/* A tick would be taken for a mark. */}
        {isTest && !isAsked && <Remark paint={0}>{text.done}</Remark>}
      </div>
      <div className="remarks">
        {study && <Remark paint="note">{text.study}</Remark>}
        {letters && <LastMove view={letters} />}
        {letters && <Guessed view={letters} />}
        <Remark paint="note">{retry && verdictText(retry, messages)}</Remark>
        {!isAsked && waiting && <p className="remark paint-quiet">{waiting}</p>}
      </div>
    </>
  );
}

function Answer({ spelling: { isTest, keys, language } }: Props): ReactElement {
  const { spelling: text, keys: names } = useMessages().page;
  const { send } = useGame();
  const [isAsking, setAsking] = useState(false);
  const submit = (typed: string): void =>
    typed.trim() ? send({ type: 'guess', text: typed }) : setAsking(isTest);
  return (
    <>
      <Form onSubmit={(textOf) => submit(textOf('word'))}>
        <WordField
          label={isTest ? text.testAnswer : text.answer}
          keys={keys}
          language={language}
          submit={names.enter}
        />
      </Form>
      {isAsking && (
        <Question
          heading={text.askSkip}
          yes={text.skip}
          onYes={() => send({ type: 'give-up' })}
          onClose={() => setAsking(false)}
        >
          {text.whyAskSkip}
        </Question>
      )}
    </>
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
  const { mark, written, columns, also, clue } = marked;
  const [headline, remark] = [markedHeadline(marked, messages), markedRemark(marked, messages)];
  const paint = PAINTS[mark];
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

function Paper({ paper }: { readonly paper: NonNullable<Spelling['paper']> }): ReactElement {
  const messages = useMessages();
  const text = messages.page.spelling;
  const { snapshot } = useGame();
  const { actions } = snapshot;
  const waiting = waitingText(snapshot, messages);
  return (
    <main className="card paper">
      <div className="headline">
        <Remark paint={0}>{paperHeadline(paper, messages)}</Remark>
      </div>
      <Panel name="list" title={text.yourWords}>
        <ol>
          {paper.words.map(({ written, typed, mark, isHelped }, place) => (
            <li key={String(place)}>
              <b className={paintClass(PAINTS[mark])} role="img" aria-label={text.marks[mark]}>
                {MARK_SIGNS[mark]}
              </b>
              <bdi className="written">{written}</bdi>
              <small>
                {mark !== 'right' && typed && (
                  <span>
                    <Sentence of={text.youTyped}>
                      <bdi className="typed">{typed}</bdi>
                    </Sentence>
                  </span>
                )}
                {(isHelped || !typed) && <span>{isHelped ? text.withHelp : text.skipped}</span>}
              </small>
            </li>
          ))}
        </ol>
      </Panel>
      {actions.length > 0 ? <Actions /> : <Remark paint="quiet">{waiting}</Remark>}
    </main>
  );
}

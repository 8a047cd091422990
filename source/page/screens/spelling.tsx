import { type ReactElement, useState } from 'react';
import { alphabetFor } from '../../engine/letters.ts';
import type { Mark } from '../../engine/setup.ts';
import { type Marked, offerOf, type Spelling } from '../../match/snapshot.ts';
import { wordNumberText } from '../../messages/board.ts';
import { en } from '../../messages/en/index.ts';
import { verdictText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { waitingText } from '../../messages/room.ts';
import { markedHeadline, markedRemark, paperHeadline } from '../../messages/spelling.ts';
import { useTable } from '../context.ts';
import { Actions, Onward } from '../parts/actions.tsx';
import { Panel } from '../parts/frame.tsx';
import { directionOf } from '../parts/keys.tsx';
import { LinedUp } from '../parts/lined-up.tsx';
import { type Paint, paintClass } from '../parts/paint.ts';
import { Question } from '../parts/question.tsx';
import { Clue, Remark, Say } from '../parts/remark.tsx';
import { Tiles } from '../parts/tiles.tsx';
import { Form, WordField } from '../parts/typing.tsx';
import { Guessed, LastMove, Word } from '../parts/word.tsx';

type Props = { readonly spelling: Spelling };

const MARKS: Record<Mark, { readonly sign: string; readonly paint: Paint }> = {
  right: { sign: '✓', paint: 'good' },
  nearly: { sign: '~', paint: 'note' },
  wrong: { sign: '✗', paint: 'bad' },
};
/** In characters. A longer headline holds a phrase. */
const SHORT = 30;

/** Practice and the test. */
export function SpellingScreen({ spelling }: Props): ReactElement {
  const { snapshot } = useTable();
  const { isTest, wordNumber, marks, marked, paper, language } = spelling;
  const [hasReadMark, setReadMark] = useState(false);
  // The last word of a sitting is marked like the rest, before the paper.
  if (paper && (hasReadMark || !marked)) return <Paper paper={paper} />;
  const title = wordNumberText(spelling);
  const right = marks.filter((mark) => mark === 'right').length;
  const isAsked = offerOf(snapshot, 'guess') !== undefined;
  return (
    <main className={isAsked ? 'game solo asking' : 'game solo'}>
      <Panel name="word" title={title} aside={right > 0 ? `✓ ${right} right` : undefined}>
        <Say>{title}</Say>
        {marked ? (
          <Marking marked={marked} language={language} />
        ) : (
          <Task spelling={spelling} isAsked={isAsked} />
        )}
        <Remark paint="bad">{snapshot.problem && problemText(snapshot.problem, en)}</Remark>
      </Panel>
      <div className="controls">
        {paper ? (
          <div className="actions">
            <Onward onPress={() => setReadMark(true)}>See your words</Onward>
          </div>
        ) : (
          <Actions grave={isTest ? ['end', 'give-up'] : ['end']} />
        )}
        {isAsked && <Answer key={`${wordNumber} ${snapshot.position}`} spelling={spelling} />}
      </div>
    </main>
  );
}

function Task({ spelling, isAsked }: Props & { readonly isAsked: boolean }): ReactElement {
  const { snapshot } = useTable();
  const waiting = waitingText(snapshot);
  const { clue, study, isSpoken, isTest, letters, retry, language } = spelling;
  const hasOnlyItsNumber = isAsked && !clue && !letters;
  const unspoken = isTest ? 'Listen for the word' : 'Spell the word that you saw';
  return (
    <>
      {study && <Written text={study} paint={0} language={language} />}
      {letters && !study && <Word view={letters} isSmall />}
      <div className="headline">
        <Clue>{clue}</Clue>
        {hasOnlyItsNumber && <Remark>{isSpoken ? 'Listen, and spell the word' : unspoken}</Remark>}
        {/* A tick would be taken for a mark. */}
        {isTest && !isAsked && <Remark paint={0}>Done with this word</Remark>}
      </div>
      <div className="remarks">
        {study && <Remark paint="note">Look well, then hide it and spell it</Remark>}
        {letters && <LastMove view={letters} />}
        {letters && <Guessed view={letters} />}
        <Remark paint="note">{retry && verdictText(retry)}</Remark>
        {!isAsked && waiting && <p className="remark paint-quiet">{waiting}</p>}
      </div>
    </>
  );
}

function Answer({ spelling: { isTest, keys, language } }: Props): ReactElement {
  const { send } = useTable();
  const [isAsking, setAsking] = useState(false);
  const submit = (text: string): void => (text.trim() ? send({ type: 'guess', text }) : setAsking(isTest));
  return (
    <>
      <Form onSubmit={(textOf) => submit(textOf('word'))}>
        <WordField
          label={isTest ? 'Your answer: Enter hands it in' : 'Your answer'}
          keys={keys}
          language={language}
          submit="Enter"
        />
      </Form>
      {isAsking && (
        <Question
          heading="Skip this word?"
          yes="Skip it"
          onYes={() => send({ type: 'give-up' })}
          onClose={() => setAsking(false)}
        >
          You have typed nothing. A word that is skipped earns no point.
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
  const { mark, written, columns, also, clue } = marked;
  const [headline, remark] = [markedHeadline(marked), markedRemark(marked)];
  const { sign, paint } = MARKS[mark];
  return (
    <>
      <div className={headline.length > SHORT ? 'remarks' : 'headline'}>
        <Remark paint={paint} sign={sign}>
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
        {also.length > 0 && <Remark>{`Also right: ${also.join(', ')}`}</Remark>}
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
  const { snapshot } = useTable();
  const { actions } = snapshot;
  const waiting = waitingText(snapshot);
  return (
    <main className="card paper">
      <div className="headline">
        <Remark paint={0}>{paperHeadline(paper)}</Remark>
      </div>
      <Panel name="list" title="Your words">
        <ol>
          {paper.words.map(({ written, typed, mark, isHelped }, place) => (
            <li key={String(place)}>
              <b className={paintClass(MARKS[mark].paint)} role="img" aria-label={mark}>
                {MARKS[mark].sign}
              </b>
              <bdi className="written">{written}</bdi>
              <small>
                {mark !== 'right' && typed && (
                  <span>
                    you typed <bdi className="typed">{typed}</bdi>
                  </span>
                )}
                {(isHelped || !typed) && <span>{isHelped ? 'with help' : 'skipped'}</span>}
              </small>
            </li>
          ))}
        </ol>
      </Panel>
      {actions.length > 0 ? <Actions /> : <Remark paint="quiet">{waiting}</Remark>}
    </main>
  );
}

import { type ReactElement, useState } from 'react';
import type { Sheet, Spelling } from '../../match/snapshot.ts';
import { askedClue, wordNumberText } from '../../messages/board.ts';
import { useGame } from '../context.ts';
import { useKeyPress } from '../hooks.ts';
import { useMessages } from '../language.tsx';
import { Panel } from '../parts/frame.tsx';
import { Clue, Refusal, Remark, Say } from '../parts/remark.tsx';
import { Form, WordField } from '../parts/typing.tsx';
import { ownSheet, type SheetAnswer } from '../sheet.ts';

type Props = { readonly spelling: Spelling; readonly sheet: Sheet };

/** Draws a test until it is collected. The box is the answer, so each change to it is sent. */
export function TestScreen({ spelling, sheet }: Props): ReactElement {
  const messages = useMessages();
  const { test: text, keys: names } = messages.page;
  const { unanswered, send } = useGame();
  // A pupil who opens an answer stays on it, although the host knows of no change to it yet.
  const [opened, setOpened] = useState<number>();
  const [listedAt, setListedAt] = useState<number>();
  const own = ownSheet(sheet, spelling.wordNumber, unanswered);
  const word = opened ?? own.word;
  const answer = own.answers[word - 1] ?? { text: '', isEntered: false };
  const title = wordNumberText({ ...spelling, wordNumber: word }, messages);
  const isDone = answer.isEntered && opened === undefined;
  const isBehind = word !== sheet.wordInPlay;
  const addedLateIn = useLateEnd(word < sheet.wordInPlay ? word : undefined, answer.text);

  function write(typed: string, isEntered: boolean): void {
    if (isEntered) setOpened(undefined);
    send({
      type: 'write',
      word,
      text: typed,
      isEntered,
      addedLate: isEntered ? addedLateIn(typed) : undefined,
    });
  }

  function open(wanted: number): void {
    setOpened(own.answers[wanted - 1]?.isEntered ? wanted : undefined);
    setListedAt(undefined);
    send({ type: 'turn', word: wanted });
  }

  if (isDone || listedAt === word)
    return <Answers title={title} answers={own.answers} word={word} isDone={isDone} onOpen={open} />;
  const isRetry = spelling.retry && word === spelling.wordNumber && !answer.text;
  return (
    <main className="game solo asking">
      <Panel name="word" title={title}>
        <Say>{title}</Say>
        <Question spelling={spelling} answer={answer} />
        <div className="remarks">
          {isRetry && <Remark paint="note">{messages.board.synonym}</Remark>}
          {isBehind && <Remark paint="note">{text.isReady(sheet.wordInPlay)}</Remark>}
          <Refusal />
        </div>
      </Panel>
      <div className="controls">
        <div className="actions">
          {own.answers.length > 1 && (
            <button type="button" onClick={() => setListedAt(word)}>
              {text.answers}
            </button>
          )}
          <button type="button" onClick={() => write(answer.text, true)} disabled={!!answer.text.trim()}>
            {messages.offers.skipWord}
          </button>
        </div>
        {/* An empty box is not entered, so that a double Enter cannot skip the next word. */}
        <Form key={word} onSubmit={(textOf) => textOf('word').trim() && write(textOf('word'), true)}>
          <WordField
            label={messages.page.spelling.answer}
            keys={spelling.keys}
            language={spelling.language}
            first={answer.text}
            submit={names.enter}
            onChange={(typed) => write(typed, false)}
          />
        </Form>
      </div>
    </main>
  );
}

/**
 * A pupil who watches the keys may type the next word on the end of one that has gone by. The host can tell the two apart
 * if it knows which end came after the class moved on.
 */
function useLateEnd(goneBy: number | undefined, text: string): (typed: string) => string | undefined {
  const [inTime, setInTime] = useState({ goneBy, text });
  if (inTime.goneBy !== goneBy) setInTime({ goneBy, text });
  return (typed) => (goneBy && typed.startsWith(inTime.text) ? typed.slice(inTime.text.length) : undefined);
}

function Question({
  spelling,
  answer,
}: {
  readonly spelling: Spelling;
  readonly answer: SheetAnswer;
}): ReactElement {
  const messages = useMessages();
  const text = messages.page.spelling;
  return (
    <div className="headline">
      <Clue>{askedClue(answer, messages)}</Clue>
      {!answer.clue && <Remark>{spelling.isSpoken ? text.listenAndSpell : text.listen}</Remark>}
    </div>
  );
}

type AnswersProps = {
  readonly title: string;
  readonly answers: readonly SheetAnswer[];
  readonly word: number;
  readonly isDone: boolean;
  onOpen(word: number): void;
};

/** An entered answer has no box, so that letters for the next word cannot run on into it. */
function Answers({ title, answers, word, isDone, onOpen }: AnswersProps): ReactElement {
  const { test: text } = useMessages().page;
  const current = answers[word - 1];
  useKeyPress(({ key }) => {
    if (key === 'Backspace') onOpen(word);
  });
  return (
    <main className="card paper">
      <p className="quiet">{title}</p>
      <Say>{title}</Say>
      {isDone && (
        <div className="headline">
          {/* A tick would be taken for a mark. */}
          <Remark paint={0}>{current?.isUnsent ? text.sending : text.done}</Remark>
        </div>
      )}
      <p className="quiet">{text.mayChange}</p>
      <Panel name="list answers" title={text.answers}>
        {/* The latest comes first, so that it needs no scrolling. */}
        <ol reversed>
          {answers
            .map((answer, place) => (
              <li key={String(place)}>
                <button type="button" aria-current={place + 1 === word} onClick={() => onOpen(place + 1)}>
                  <b>{place + 1}</b>
                  <span>
                    {answer.text.trim() ? <bdi className="written">{answer.text}</bdi> : <i>{text.empty}</i>}
                    {answer.isUnsent && <em className="paint-bad">{text.unsent}</em>}
                    <small dir="auto">{answer.clue}</small>
                  </span>
                  <span className="change">{text.change}</span>
                </button>
              </li>
            ))
            .reverse()}
        </ol>
      </Panel>
    </main>
  );
}

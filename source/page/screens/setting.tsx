import { type ReactElement, useState } from 'react';
import type { TypingKeys } from '../../engine/setup.ts';
import { en } from '../../messages/en/index.ts';
import { problemText } from '../../messages/problem.ts';
import { useTable } from '../context.ts';
import { Panel } from '../parts/frame.tsx';
import { Remark } from '../parts/remark.tsx';
import { Field, Form, WordField } from '../parts/typing.tsx';

type Props = { readonly keys?: TypingKeys; readonly title: string; readonly submit: string };

/** The word, and then its clue. With both fields in view, people type their word as the clue. */
export function SettingScreen({ keys, title, submit }: Props): ReactElement {
  const { snapshot, send } = useTable();
  const [word, setWord] = useState('');
  const [step, setStep] = useState<'word' | 'clue' | 'sent'>('word');

  function takeWord(typed: string): void {
    setWord(typed.trim());
    if (typed.trim()) setStep('clue');
  }

  function takeClue(clue: string): void {
    setStep('sent');
    send({ type: 'set-word', word, clue });
  }

  if (step === 'word') {
    return (
      <main className="game solo asking">
        <Panel name="word" title={title}>
          <div className="headline">
            <Remark>Choose a word for the others</Remark>
          </div>
          <p className="quiet">Keep it hidden. You can give a clue next.</p>
        </Panel>
        <div className="controls">
          <Form onSubmit={(textOf) => takeWord(textOf('word'))}>
            <WordField label="Your word" keys={keys} first={word} submit="Next" />
          </Form>
        </div>
      </main>
    );
  }
  return (
    <main className="card paper">
      {/* Small, so that it cannot be read from across the room. */}
      <p>
        Your word is <bdi className="written">{word}</bdi>
      </p>
      <Form onSubmit={(textOf) => takeClue(textOf('clue'))}>
        <Field name="clue" label="A clue, if you wish" autoCorrect="on" spellCheck autoFocus />
        {step === 'sent' && (
          <Remark paint="bad">{snapshot.problem && problemText(snapshot.problem, en)}</Remark>
        )}
        <button type="submit" className="primary">
          {submit}
        </button>
      </Form>
      <button type="button" onClick={() => setStep('word')}>
        Change the word
      </button>
    </main>
  );
}

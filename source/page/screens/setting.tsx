import { type ReactElement, useState } from 'react';
import type { TypingKeys } from '../../engine/setup.ts';
import { useGame } from '../context.ts';
import { useMessages } from '../language.tsx';
import { Panel } from '../parts/frame.tsx';
import { Refusal, Remark, Sentence } from '../parts/remark.tsx';
import { Field, Form, WordField } from '../parts/typing.tsx';

type Props = { readonly keys?: TypingKeys; readonly title: string; readonly submit: string };

/** Asks for the word, and then for its clue. With both fields in view, people type their word as the clue. */
export function SettingScreen({ keys, title, submit }: Props): ReactElement {
  const {
    page: { setting: text },
    offers,
  } = useMessages();
  const { send } = useGame();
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
            <Remark>{text.choose}</Remark>
          </div>
          <p className="quiet">{text.keepHidden}</p>
        </Panel>
        <div className="controls">
          <Form onSubmit={(textOf) => takeWord(textOf('word'))}>
            <WordField label={text.word} keys={keys} first={word} submit={offers.next} />
          </Form>
        </div>
      </main>
    );
  }
  return (
    <main className="card paper">
      {/* The word is small, so that it cannot be read from across the room. */}
      <p>
        <Sentence of={text.wordIs}>
          <bdi className="written">{word}</bdi>
        </Sentence>
      </p>
      <Form onSubmit={(textOf) => takeClue(textOf('clue'))}>
        <Field name="clue" label={text.clue} autoCorrect="on" spellCheck autoFocus />
        {step === 'sent' && <Refusal />}
        <button type="submit" className="primary">
          {submit}
        </button>
      </Form>
      <button type="button" onClick={() => setStep('word')}>
        {text.changeWord}
      </button>
    </main>
  );
}

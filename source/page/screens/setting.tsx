import { type ReactElement, useState } from 'react';
import { LONGEST_CLUE } from '../../match/snapshot.ts';
import { useGame } from '../context.ts';
import { useDraft } from '../hooks.ts';
import { useMessages } from '../language.tsx';
import { Refusal, Remark, Say, Sentence } from '../parts/remark.tsx';
import { Field, Form, Submit } from '../parts/typing.tsx';

/** Asks for the word, and then for its clue. With both fields in view, people type their word as the clue. */
export function SettingScreen({ title }: { readonly title: string }): ReactElement {
  const { page, offers } = useMessages();
  const text = page.setting;
  const { snapshot, unanswered, send } = useGame();
  const owner = `${snapshot.room?.you?.name} ${snapshot.position}`;
  const [{ word, clue, isChecked }, change] = useDraft(owner, { word: '', clue: '', isChecked: false });
  const [isChecking, setChecking] = useState(false);
  if (isChecking && unanswered.length === 0) {
    setChecking(false);
    change({ isChecked: !snapshot.problem });
  }

  function check(): void {
    send({ type: 'set-word', word });
    setChecking(true);
  }

  // Spelling is not being tested, so the phone's own keyboard is used, with all of its accents and scripts.
  if (!isChecked) {
    return (
      <main className="card paper">
        <p className="quiet">{title}</p>
        <h2>{text.choose}</h2>
        <Say>{text.choose}</Say>
        <Form key="word" onSubmit={check}>
          <Field
            label={text.word}
            value={word}
            onChange={({ target }) => change({ word: target.value })}
            required
            autoFocus
          />
          <Refusal />
          <Submit>{offers.next}</Submit>
        </Form>
        <p className="quiet">{text.keepHidden}</p>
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
      <Form key="clue" onSubmit={() => send({ type: 'set-word', word, clue })}>
        <Field
          label={text.clue}
          value={clue}
          onChange={({ target }) => change({ clue: target.value })}
          maxLength={LONGEST_CLUE}
          autoCorrect="on"
          spellCheck
          autoFocus
        />
        {clue.length >= LONGEST_CLUE && <Remark paint="note">{text.clueIsFull}</Remark>}
        <Refusal />
        <Submit>{offers.setWord}</Submit>
      </Form>
      <button type="button" onClick={() => change({ isChecked: false })}>
        {text.changeWord}
      </button>
    </main>
  );
}

import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { keyboardFor, slipIn } from '../../engine/keyboard.ts';
import { alphabetOf } from '../../engine/letters.ts';
import type { Script } from '../../engine/script.ts';
import type { View } from '../../engine/view.ts';
import { offerOf } from '../../match/snapshot.ts';
import { useTable } from '../context.ts';
import { useKeyPress } from '../hooks.ts';
import { Actions } from './actions.tsx';
import { Key, Keys } from './keys.tsx';
import { paintClass } from './paint.ts';
import { Remark } from './remark.tsx';
import { Form, WordField } from './typing.tsx';
import { Guessed, paintOf } from './word.tsx';

/** The same letter again within this many milliseconds is a double tap, and not a second guess. */
const DOUBLE_TAP = 700;
/** In the rest, a word needs vowel signs or syllables that a board's keys lack. */
const SPELT_BY_KEYS: readonly Script[] = [
  'Latin',
  'Greek',
  'Cyrillic',
  'Armenian',
  'Georgian',
  'Hebrew',
  'Arabic',
];

type Props = {
  readonly view: View;
  /** Whose turn it is, or how many guesses are left. */
  readonly children: ReactNode;
};

/** The guessed letters, which are also the keys to guess with, under a prompt and the other actions. */
export function Guessing({ view, children }: Props): ReactElement {
  const { snapshot, send } = useTable();
  const [typing, setTyping] = useState<{ readonly what: 'word' | 'letter'; readonly position: string }>();
  const rows = keyboardFor(view);
  const canGuess = offerOf(snapshot, 'guess') !== undefined;
  const chosen = typing?.position === snapshot.position ? typing.what : undefined;
  const typed = canGuess && (rows ? chosen : 'letter');
  const choose = (what?: 'word' | 'letter'): void => setTyping(what && { what, position: snapshot.position });
  const keys =
    rows && typed === 'word' && SPELT_BY_KEYS.includes(view.script) ? { rows, extras: [] } : undefined;
  const noun = rows || !view.rules.solve ? typed : 'letter or word';
  return (
    <section className="controls" aria-label="Your move">
      <Actions>
        <div className="prompt">{children}</div>
        {rows && canGuess && (typed || view.rules.solve) && (
          <button type="button" onClick={() => choose(typed ? undefined : 'word')}>
            {typed ? 'Letters' : 'Whole word'}
          </button>
        )}
      </Actions>
      <Guessed view={view} keys={typed ? [] : rows?.flat()} />
      {typed ? (
        <Form key={snapshot.position} onSubmit={(textOf) => send({ type: 'guess', text: textOf('word') })}>
          <WordField label={`Your ${noun}`} keys={keys} language={view.language} submit="Guess" />
        </Form>
      ) : (
        rows && <Letters view={view} rows={rows} canGuess={canGuess} onOther={() => choose('letter')} />
      )}
    </section>
  );
}

type LettersProps = {
  readonly view: View;
  readonly rows: readonly (readonly string[])[];
  readonly canGuess: boolean;
  /** For a letter that has no key. */
  onOther(): void;
};

function Letters({ view, rows, canGuess, onOther }: LettersProps): ReactElement {
  const { snapshot, unanswered, send } = useTable();
  const last = useRef({ letter: '', time: 0 });
  const [slipAt, setSlipAt] = useState<string>();
  const isOnItsWay = (letter: string): boolean =>
    unanswered.some((intent) => intent.type === 'guess' && intent.text === letter);

  function guess(letter: string, time: number): void {
    const isDouble = letter === last.current.letter && time - last.current.time < DOUBLE_TAP;
    if (!canGuess || isDouble || isOnItsWay(letter)) return;
    last.current = { letter, time };
    send({ type: 'guess', text: letter });
  }

  useKeyPress(({ key, timeStamp }) => {
    if (!canGuess || !/^\p{L}$/u.test(key)) return;
    const { capitals, letterOf } = alphabetOf(view);
    if (slipIn(key, view)) setSlipAt(snapshot.position);
    else guess(letterOf(capitals(key)) ?? key, timeStamp);
  });

  const keyFor = (letter: string): ReactElement => {
    const hit = view.moves.find(({ verdict, text }) => verdict === 'hit' && text === letter);
    const isGuessed = view.guessed.includes(letter);
    const look = hit ? `filled ${paintClass(paintOf(view, hit))}` : 'missed paint-bad';
    return (
      <Key
        key={letter}
        className={isGuessed ? look : isOnItsWay(letter) ? 'sent' : ''}
        aria-label={isGuessed ? `${letter}, ${hit ? '' : 'not '}in the word` : undefined}
        aria-disabled={!canGuess}
        onClick={({ timeStamp }) => guess(letter, timeStamp)}
      >
        {letter}
        {isGuessed && <small>{hit ? '✓' : '✗'}</small>}
      </Key>
    );
  };
  const other = (
    <Key className="other" aria-label="Another letter" aria-disabled={!canGuess} onClick={onOther}>
      …
    </Key>
  );
  return (
    <>
      {slipAt === snapshot.position && (
        <Remark paint="note">Your keyboard is set to another alphabet.</Remark>
      )}
      <Keys rows={rows} language={view.language} keyFor={keyFor} last={other} />
    </>
  );
}

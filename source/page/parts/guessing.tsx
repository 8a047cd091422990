import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { keyboardFor, slipIn } from '../../engine/keyboard.ts';
import { alphabetOf } from '../../engine/letters.ts';
import type { Script } from '../../engine/script.ts';
import type { View } from '../../engine/view.ts';
import { offerOf } from '../../match/snapshot.ts';
import { useGame } from '../context.ts';
import { useKeyPress } from '../hooks.ts';
import { useMessages } from '../language.tsx';
import { Actions } from './actions.tsx';
import { Key, Keys } from './keys.tsx';
import { paintClass } from './paint.ts';
import { Remark } from './remark.tsx';
import { Form, WordField } from './typing.tsx';
import { Guessed, paintOf } from './word.tsx';

/** The same letter again within this many milliseconds is a double tap, and not a second guess. */
const DOUBLE_TAP = 700;
/** In other scripts, a word needs vowel signs or syllables that a board's keys lack. */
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
  /** These say whose turn it is, or how many guesses are left. */
  readonly children: ReactNode;
};

type Typing = 'word' | 'letter';

/** Draws the keys to guess with, which also show the guessed letters, under a prompt and the other actions. */
export function Guessing({ view, children }: Props): ReactElement {
  const { page, offers } = useMessages();
  const { snapshot, send } = useGame();
  const [choice, setChoice] = useState<{ readonly typing?: Typing; readonly position: string }>();
  const choose = (typing?: Typing): void => setChoice({ typing, position: snapshot.position });
  const rows = keyboardFor(view);
  const canGuess = offerOf(snapshot, 'guess') !== undefined;
  const chosen = choice?.position === snapshot.position ? choice.typing : undefined;
  const field = canGuess ? fieldFor(view, rows !== undefined, chosen) : undefined;
  const keys =
    rows && field === 'word' && SPELT_BY_KEYS.includes(view.script) ? { rows, extras: [] } : undefined;
  const canSwitch = rows && canGuess && (field || view.rules.solve);
  return (
    <section className={keys ? 'controls typing-word' : 'controls'} aria-label={page.guessing.title}>
      <Actions>
        <div className="prompt">{children}</div>
        {canSwitch && (
          <button type="button" onClick={() => choose(field ? undefined : 'word')}>
            {field ? page.guessing.letters : page.guessing.wholeWord}
          </button>
        )}
      </Actions>
      <Guessed view={view} keys={field ? [] : rows?.flat()} />
      {field && (
        <Form key={snapshot.position} onSubmit={(textOf) => send({ type: 'guess', text: textOf('word') })}>
          <WordField
            label={page.guessing.field[field]}
            keys={keys}
            language={view.language}
            submit={offers.guess}
          />
        </Form>
      )}
      {rows && !field && (
        <Letters view={view} rows={rows} canGuess={canGuess} onOther={() => choose('letter')} />
      )}
    </section>
  );
}

/** A script with no keys always has a field. The others have one when the guest asks for it. */
function fieldFor({ rules }: View, hasKeys: boolean, chosen?: Typing): Typing | 'either' | undefined {
  if (hasKeys) return chosen;
  return rules.solve ? 'either' : 'letter';
}

type LettersProps = {
  readonly view: View;
  readonly rows: readonly (readonly string[])[];
  readonly canGuess: boolean;
  /** The guest wants a letter that has no key. */
  onOther(): void;
};

function Letters({ view, rows, canGuess, onOther }: LettersProps): ReactElement {
  const { snapshot, unanswered, send } = useGame();
  const text = useMessages().page.guessing;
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
    const hit = view.moves.find((move) => move.verdict === 'hit' && move.text === letter);
    const result = hit
      ? { look: `filled ${paintClass(paintOf(view, hit))}`, label: text.hit(letter), sign: '✓' }
      : { look: 'missed paint-bad', label: text.miss(letter), sign: '✗' };
    const guessed = view.guessed.includes(letter) ? result : undefined;
    return (
      <Key
        key={letter}
        className={guessed?.look ?? (isOnItsWay(letter) ? 'sent' : '')}
        aria-label={guessed?.label}
        aria-disabled={!canGuess}
        onClick={({ timeStamp }) => guess(letter, timeStamp)}
      >
        {letter}
        {guessed && <small>{guessed.sign}</small>}
      </Key>
    );
  };
  const other = (
    <Key className="other" aria-label={text.otherLetter} aria-disabled={!canGuess} onClick={onOther}>
      …
    </Key>
  );
  return (
    <>
      {slipAt === snapshot.position && <Remark paint="note">{text.otherAlphabet}</Remark>}
      <Keys rows={rows} language={view.language} keyFor={keyFor} last={other} />
    </>
  );
}

import {
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import type { TypingKeys } from '../../engine/setup.ts';
import { spokenCharacter } from '../../messages/spelling.ts';
import { useKeyPress } from '../hooks.ts';
import { useMessages } from '../language.tsx';
import { LONGEST_TEXT } from '../protocol.ts';
import { Key, Keys } from './keys.tsx';

/** This text field asks the browser not to help. */
export function Field({
  label,
  ...rest
}: ComponentProps<'input'> & { readonly label: string }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        dir="auto"
        maxLength={LONGEST_TEXT}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="go"
        {...rest}
      />
    </div>
  );
}

type FormProps = { readonly children: ReactNode; onSubmit(textOf: (name: string) => string): void };

/** The browser holds a form's Enter back while an input method is composing. */
export function Form({ children, onSubmit }: FormProps): ReactElement {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ''));
      }}
    >
      {children}
    </form>
  );
}

export function Submit({ children }: { readonly children: string }): ReactElement {
  return (
    <button type="submit" className="primary">
      {children}
    </button>
  );
}

type Props = {
  readonly label: string;
  /** Without them the device's own keyboard is used. */
  readonly keys?: TypingKeys;
  readonly language?: string;
  /** The field holds this to begin with. */
  readonly first?: string;
  /** This is the label of the button that sends the form. */
  readonly submit: string;
  onChange?(text: string): void;
};

/** This is the field `word` of a form. Phone keyboards correct and suggest spellings, so the page has its own. */
export function WordField({ label, keys, language, first, submit, onChange }: Props): ReactElement {
  const messages = useMessages();
  const names = messages.page.keys;
  const field = useRef<HTMLInputElement>(null);
  const [isShifted, setShifted] = useState(false);
  useEffect(() => field.current?.setSelectionRange(LONGEST_TEXT, LONGEST_TEXT), []);
  useKeyPress(({ key }) => {
    // The press then goes on into the field.
    if ([...key].length === 1 || ['Dead', 'Process', 'Backspace', 'Enter'].includes(key))
      field.current?.focus();
  });

  /** With no text, it rubs out. */
  function type(text: string): void {
    const input = field.current;
    if (!input || input.value.length + text.length > LONGEST_TEXT) return;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const rubbed = !text && start === end ? ([...input.value.slice(0, start)].at(-1) ?? '') : '';
    input.setRangeText(text, start - rubbed.length, end, 'end');
    if (input.selectionEnd === input.value.length)
      input.scrollLeft = input.scrollWidth * (getComputedStyle(input).direction === 'rtl' ? -1 : 1);
    setShifted(false);
    onChange?.(input.value);
  }

  const capitalOf = (letter: string): string => {
    const capital = letter.toLocaleUpperCase(language);
    return capital.length === letter.length ? capital : letter;
  };
  const keyFor = (small: string): ReactElement => {
    const text = isShifted ? capitalOf(small) : small;
    return (
      <Key key={small} aria-label={spokenCharacter(text, messages)} onClick={() => type(text)}>
        {text}
      </Key>
    );
  };
  const input = (
    <Field
      ref={field}
      name="word"
      label={label}
      defaultValue={first}
      onInput={({ currentTarget }) => onChange?.(currentTarget.value)}
      lang={language}
      inputMode={keys ? 'none' : 'text'}
      autoFocus={!keys}
    />
  );
  if (!keys) {
    return (
      <div className="typing">
        {input}
        <Submit>{submit}</Submit>
      </div>
    );
  }
  return (
    <div className="typing with-keys">
      {input}
      <div className="keyboard">
        <Keys {...keys} language={language} keyFor={keyFor} />
        <div className="row bottom-row">
          {keys.rows.flat().some((letter) => capitalOf(letter) !== letter) && (
            <Key aria-label={names.shift} aria-pressed={isShifted} onClick={() => setShifted(!isShifted)}>
              <Icon path="M12 4l8 9h-4.5v7h-7v-7H4z" />
            </Key>
          )}
          <Key className="wide" onClick={() => type(' ')}>
            {names.space}
          </Key>
          <Key aria-label={names.backspace} onClick={() => type('')}>
            <Icon path="M9 5h13v14H9l-7-7zM12 9l6 6M18 9l-6 6" />
          </Key>
          <Key type="submit" className="wide filled">
            {submit}
          </Key>
        </div>
      </div>
    </div>
  );
}

/** Signs are drawn, since many phones' fonts lack them. */
function Icon({ path }: { readonly path: string }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

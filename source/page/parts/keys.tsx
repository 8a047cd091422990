import type { ComponentProps, CSSProperties, ReactElement, ReactNode } from 'react';
import { useSpace } from '../hooks.ts';

/** A small finger can hit a key of this many pixels. */
const LEAST_WIDTH = 44;
const MOST_IN_A_ROW = 13;

type Props = {
  readonly rows: readonly (readonly string[])[];
  /** These accents and signs stay after the letters. */
  readonly extras?: readonly string[];
  readonly language?: string;
  readonly keyFor: (text: string) => ReactElement;
  /** One more key may stand at the very end. */
  readonly last?: ReactNode;
};

/** Keys keep a real keyboard's rows where they can be wide enough, and otherwise go in the alphabet's order. */
export function Keys({ rows, extras = [], language, keyFor, last }: Props): ReactElement {
  const [element, { width }] = useSpace();
  const fitting = Math.min(MOST_IN_A_ROW, Math.floor(width / LEAST_WIDTH)) || 1;
  const longest = Math.max(...rows.map(({ length }) => length));
  const isKeyboard = longest <= fitting;
  // The extras run on from the last row, and wrap with it.
  const lines = isKeyboard
    ? [...rows.slice(0, -1), [...(rows.at(-1) ?? []), ...extras]]
    : [[...rows.flat().sort(new Intl.Collator(language).compare), ...extras]];
  // The rows are made even, so that the last is not left with one or two keys.
  const count = (lines.at(-1)?.length ?? 0) + (last ? 1 : 0);
  const columns = Math.max(isKeyboard ? longest : 0, Math.ceil(count / Math.ceil(count / fitting)));
  return (
    <div
      ref={element}
      className="keys"
      lang={language}
      dir={directionOf(rows[0]?.[0] ?? '')}
      style={{ '--columns': columns } as CSSProperties}
    >
      {lines.map((line, index) => (
        <div key={line[0]} className="row">
          {line.map(keyFor)}
          {index === lines.length - 1 && last}
        </div>
      ))}
    </div>
  );
}

/** A tap leaves the focus where it was, so a field keeps its caret and Enter does not press the key again. */
export function Key({ className = '', children, ...rest }: ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      className={`key ${className}`}
      onMouseDown={(event) => event.preventDefault()}
      {...rest}
    >
      <span className="cap">{children}</span>
    </button>
  );
}

export function directionOf(text: string): 'rtl' | 'ltr' {
  return /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}]/u.test(text) ? 'rtl' : 'ltr';
}

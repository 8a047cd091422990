import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';

type Children = { readonly children?: ReactNode };

/** Green, red, amber and grey, as on the terminal, or a player's own colour. */
export type Paint = 'good' | 'bad' | 'note' | 'quiet' | number;

const PLAYER_COLOURS = 6;

export function paintClass(paint: Paint | undefined): string {
  return paint === undefined ? '' : `paint-${typeof paint === 'number' ? paint % PLAYER_COLOURS : paint}`;
}

export function Header({
  title = 'Wordguess',
  children,
}: Children & { readonly title?: string }): ReactElement {
  return (
    <header>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

type PanelProps = Children & { readonly name: string; readonly title: string; readonly aside?: string };

/** A box with its title in the border. `name` is its class, and so its place on the page. */
export function Panel({ name, title, aside, children }: PanelProps): ReactElement {
  return (
    <section className={`panel ${name}`} aria-label={title}>
      <div className="titles">
        <h2>{title}</h2>
        {aside && <p>{aside}</p>}
      </div>
      {children}
    </section>
  );
}

/** A screen that says one thing. */
export function Card({ heading, children }: Children & { readonly heading: string }): ReactElement {
  return (
    <main className="card">
      <div className="logo" aria-hidden="true">
        {[...'WORDGUESS'].map((letter, place) => (
          <span key={letter + String(place)} className={`tile filled ${paintClass(place < 4 ? 0 : 1)}`}>
            {letter}
          </span>
        ))}
      </div>
      <h2>{heading}</h2>
      <Say>{heading}</Say>
      {children}
    </main>
  );
}

/** Tells a screen reader, which reads what is added to the page's one live region. A new `key` says it again. */
export function Say({ children }: { readonly children: string }): ReactNode {
  const region = document.getElementById('spoken');
  return region && createPortal(<p key={children}>{children}</p>, region);
}

type RemarkProps = { readonly children?: string; readonly paint?: Paint; readonly sign?: string };

/** A sentence that is both shown and said. */
export function Remark({ children, paint, sign }: RemarkProps): ReactNode {
  if (!children) return undefined;
  return (
    <p className={`remark ${paintClass(paint)}`}>
      {sign && <span aria-hidden="true">{sign} </span>}
      {children}
      <Say>{children}</Say>
    </p>
  );
}

export function Clue({ children }: { readonly children?: string }): ReactNode {
  if (!children) return undefined;
  return (
    <p className="clue">
      <span>Clue:</span> <bdi>{children}</bdi>
      <Say>{`Clue: ${children}`}</Say>
    </p>
  );
}

type QuestionProps = Children & {
  readonly heading: string;
  readonly yes: string;
  onYes(): void;
  /** After either answer. */
  onClose(): void;
};

/** Asks before something that cannot be undone. Enter and Escape both say no. */
export function Question({ heading, yes, onYes, onClose, children }: QuestionProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  const answer = (isYes: boolean): void => {
    dialog.current?.close();
    if (isYes) onYes();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{heading}</h2>
      {children && <p>{children}</p>}
      <div className="actions">
        <button type="button" onClick={() => answer(false)}>
          Go back
        </button>
        <button type="button" className="primary" onClick={() => answer(true)}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}

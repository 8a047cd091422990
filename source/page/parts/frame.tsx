import type { ReactElement, ReactNode } from 'react';
import { paintClass } from './paint.ts';
import { Say } from './remark.tsx';

type Children = { readonly children?: ReactNode };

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

/** Draws a box with its title in the border. `name` is its class, and so its place on the page. */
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

/** Draws a screen that says one thing. */
export function Notice({ heading, children }: Children & { readonly heading: string }): ReactElement {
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

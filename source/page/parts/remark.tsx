import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { type Paint, paintClass } from './paint.ts';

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

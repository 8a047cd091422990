import { type ReactElement, useEffect, useId, useRef } from 'react';
import { useMessages } from '../language.tsx';

type Props = {
  readonly children?: string;
  readonly heading: string;
  readonly yes: string;
  onYes(): void;
  /** This is called after either answer. */
  onClose(): void;
};

/** Asks before something that cannot be undone. Enter and Escape both say no. */
export function Question({ heading, yes, onYes, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const { buttons } = useMessages().page;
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
          {buttons.cancel}
        </button>
        <button type="button" className="primary" onClick={() => answer(true)}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}

import type { DOMElement } from 'ink';
import { createContext, type RefCallback, useCallback, useContext } from 'react';
import type { Size } from '../terminal/terminal.ts';

export type { Size };

export const SMALLEST: Size = { columns: 40, rows: 12 };

/** What screens know of the terminal. */
export type Display = {
  readonly size: Size;
  readonly hasColour: boolean;
  readonly isAscii: boolean;
  /** The box at which the real cursor sits. */
  readonly anchor: { element: DOMElement | null; visible: boolean };
  /** The field being typed in has the first claim on each key. Ink never hears one that it takes. */
  readonly editor: { takes?: (key: string) => boolean };
  /** Keeps keys waiting until the work is done, so that typing ahead reaches the screen that follows. */
  readonly hold: (work: Promise<void>) => void;
  /** Puts a text on the clipboard, in terminals that allow it. */
  readonly copy: (text: string) => void;
};

/** A display with no terminal behind it, as under ink-testing-library. */
export function detachedDisplay(size: Size = { columns: 80, rows: 24 }): Display {
  const anchor = { element: null, visible: false };
  return { size, hasColour: true, isAscii: false, anchor, editor: {}, hold: () => {}, copy: () => {} };
}

export const DisplayContext = createContext(detachedDisplay());

export function useDisplay(): Display {
  return useContext(DisplayContext);
}

/** A ref that puts the real cursor on a box. Magnifiers follow it even when it is hidden. */
export function useCursorAnchor(visible: boolean): RefCallback<DOMElement> {
  const { anchor } = useDisplay();
  return useCallback(
    (element) => {
      Object.assign(anchor, { element, visible });
      return () => {
        if (anchor.element === element) anchor.element = null;
      };
    },
    [anchor, visible],
  );
}

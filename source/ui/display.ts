import type { DOMElement } from 'ink';
import { createContext, type RefCallback, useCallback, useContext } from 'react';

export type Size = { readonly columns: number; readonly rows: number };

export const SMALLEST: Size = { columns: 40, rows: 12 };
/** In a larger window the board stays this size, in the middle. */
export const LARGEST: Size = { columns: 88, rows: 26 };

/** What screens know of the terminal. */
export type Display = {
  readonly size: Size;
  /** The box at which the real cursor sits. */
  readonly anchor: { element: DOMElement | null; visible: boolean };
  /** Keeps keys waiting until the work is done, so that typing ahead reaches the screen that follows. */
  readonly hold: (work: Promise<void>) => void;
};

export const DisplayContext = createContext<Display>({
  size: { columns: 80, rows: 24 },
  anchor: { element: null, visible: false },
  hold: () => {},
});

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

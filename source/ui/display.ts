import type { DOMElement } from 'ink';
import {
  createContext,
  type RefCallback,
  useCallback,
  useContext,
  useEffectEvent,
  useLayoutEffect,
} from 'react';
import { KEYS, LONGEST_TEXT, pastedLines } from '../terminal/key-decoder.ts';
import type { MouseEvent, Point } from '../terminal/mouse.ts';
import type { Size } from '../terminal/terminal.ts';

export type { Size };

export const SMALLEST: Size = { columns: 40, rows: 12 };

/** A screen asks about its own game first. The app then asks about work that is unsaved. */
type QuitGuard = 'onQuit' | 'onUnsavedQuit';

/** What screens know of the terminal. */
export type Display = {
  readonly size: Size;
  readonly hasColour: boolean;
  readonly isAscii: boolean;
  /** The box at which the real cursor sits. */
  readonly anchor: { element: DOMElement | null; visible: boolean };
  /** A screen's claim, and then the field being typed in, may take a key. Ink never hears one that is taken. */
  readonly editor: { readonly claims: Set<(key: string) => boolean>; takes?: (key: string) => boolean };
  readonly mouse: { readonly listeners: Set<(event: MouseEvent) => void>; textsToSelect: number };
  /** Each of these measures one box again. */
  readonly measurers: Set<() => void>;
  /** A screen may ask before Ctrl+C quits, and may have the second press of a double Enter dropped. */
  readonly guards: { [Kind in QuitGuard]?: () => void } & { dropsDoubleEnter?: boolean };
  /** Acts as if a key had been pressed. */
  readonly press: (key: string) => void;
  /** Keeps keys waiting until the work is done, so that typing ahead reaches the screen that follows. */
  readonly hold: (work: Promise<void>) => void;
  /** Puts a text on the clipboard, in terminals that allow it. */
  readonly copy: (text: string) => void;
};

/** A display with no terminal behind it, as under ink-testing-library. */
export function detachedDisplay(size: Size = { columns: 80, rows: 24 }): Display {
  return {
    size,
    hasColour: true,
    isAscii: false,
    anchor: { element: null, visible: false },
    editor: { claims: new Set() },
    mouse: { listeners: new Set(), textsToSelect: 0 },
    measurers: new Set(),
    guards: {},
    press: () => {},
    hold: () => {},
    copy: () => {},
  };
}

export function isClaimed({ editor }: Display, key: string): boolean {
  // The latest is on top, as the list of keys is over a form.
  return [...editor.claims].reverse().some((claim) => claim(key));
}

/** Offers a key to those with a claim on it, and gives what is left for Ink: of a paste, one line of text. */
export function keyForInk(display: Display, key: string): string | undefined {
  // Ink's text input would type the R of Ctrl+R.
  if (isClaimed(display, key) || display.editor.takes?.(key) || key === KEYS.reveal) return undefined;
  const line = pastedLines(key)?.join(' ').replaceAll('\t', ' ').trimEnd().slice(0, LONGEST_TEXT);
  return line === '' ? undefined : (line ?? key);
}

export const DisplayContext = createContext(detachedDisplay());

export function useDisplay(): Display {
  return useContext(DisplayContext);
}

/** Hears each key before the field and Ink do, and says whether it took it. */
export function useFirstClaim(claim: (key: string) => boolean, isActive = true): void {
  const { editor } = useDisplay();
  const hear = useEffectEvent(claim);
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    const own = (key: string): boolean => hear(key);
    editor.claims.add(own);
    return () => void editor.claims.delete(own);
  }, [editor, isActive]);
}

/** For a control key, which Ink's text input would take for a letter. */
export function useControlKey(wanted: string, onPress: () => void, isActive = true): void {
  useFirstClaim((key) => {
    if (key === wanted) onPress();
    return key === wanted;
  }, isActive);
}

/** While it is active, Ctrl+C comes here. The screen that asks must not be guarded, so that a second Ctrl+C quits. */
export function useQuitGuard(onQuit: () => void, isActive: boolean, kind: QuitGuard = 'onQuit'): void {
  const { guards } = useDisplay();
  const ask = useEffectEvent(onQuit);
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    guards[kind] = () => ask();
    return () => {
      guards[kind] = undefined;
    };
  }, [guards, isActive, kind]);
}

/** Makes a double Enter count once, where the second would pass something unread. */
export function useSingleEnter(): void {
  const { guards } = useDisplay();
  useLayoutEffect(() => {
    guards.dropsDoubleEnter = true;
    return () => {
      guards.dropsDoubleEnter = false;
    };
  }, [guards]);
}

/** Where Ink has laid a box out on the screen. */
export function cornerOf(element: DOMElement): Point {
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y };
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

import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';

export type Size = { readonly width: number; readonly height: number };

/** Measures the width of an element, and the height of the window. */
export function useSpace(): [RefObject<HTMLDivElement | null>, Size] {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = (): void =>
      setSize({ width: element.current?.clientWidth ?? 0, height: document.documentElement.clientHeight });
    measure();
    const observer = new ResizeObserver(measure);
    for (const watched of [element.current, document.body]) if (watched) observer.observe(watched);
    return () => observer.disconnect();
  }, []);
  return [element, size];
}

/** Listens for presses on a real keyboard that are meant for no field, no question and no shortcut of the browser's. */
export function useKeyPress(onPress: (event: KeyboardEvent) => void): void {
  const listen = useEffectEvent((event: KeyboardEvent) => {
    const { target, key, repeat, metaKey, ctrlKey, altKey } = event;
    const takers = key === 'Enter' || key === ' ' ? 'input, dialog, button' : 'input, dialog';
    // Windows gives AltGr as Ctrl with Alt.
    const isShortcut = metaKey || (ctrlKey !== altKey && !event.getModifierState('AltGraph'));
    if (!repeat && !isShortcut && !(target instanceof Element && target.closest(takers))) onPress(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => listen(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

const DRAFT_KEY = 'wordguess-draft';

/** This state outlives a reload of its tab. One draft is kept at a time, and only its `owner` gets it back. */
export function useDraft<Draft>(owner: string, empty: Draft): [Draft, (changes: Partial<Draft>) => void] {
  const [draft, setDraft] = useState<Draft>(() => {
    try {
      return JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? '{}')[owner] ?? empty;
    } catch {
      return empty;
    }
  });
  useEffect(() => {
    try {
      sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ [owner]: draft }));
    } catch {
      // A browser may forbid storage. The draft then lasts until a reload.
    }
  }, [owner, draft]);
  return [draft, (changes) => setDraft((old) => ({ ...old, ...changes }))];
}

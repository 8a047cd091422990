import { useEffectEvent, useLayoutEffect } from 'react';
import type { MouseEvent } from '../../terminal/mouse.ts';
import { useDisplay } from '../display.ts';

/** The terminal reports the mouse only while something listens. */
export function useMouse(listener: ((event: MouseEvent) => void) | undefined): void {
  const { mouse } = useDisplay();
  const hear = useEffectEvent((event: MouseEvent) => listener?.(event));
  const isListening = listener !== undefined;
  useLayoutEffect(() => {
    if (!isListening) return undefined;
    const own = (event: MouseEvent): void => hear(event);
    mouse.listeners.add(own);
    return () => void mouse.listeners.delete(own);
  }, [mouse, isListening]);
}

/** Leaves the mouse to the terminal, so that text on this screen can be selected. */
export function useSelectableText(isActive = true): void {
  const { mouse } = useDisplay();
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    mouse.textsToSelect++;
    return () => void mouse.textsToSelect--;
  }, [mouse, isActive]);
}

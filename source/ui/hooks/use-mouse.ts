import type { DOMElement } from 'ink';
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { MouseEvent, Point } from '../../terminal/mouse.ts';
import { cornerOf, useDisplay } from '../display.ts';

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

/** A ref that makes a box clickable. The handler is told where, from the box's own corner. */
export function useClick(onClick: ((at: Point) => void) | undefined): RefObject<DOMElement | null> {
  const box = useRef<DOMElement>(null);
  useMouse(
    onClick &&
      ((event) => {
        if (event.type !== 'click' || !box.current || !showsAt(box.current, event)) return;
        const corner = cornerOf(box.current);
        onClick({ x: event.x - corner.x, y: event.y - corner.y });
      }),
  );
  return box;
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

/** A box does not show where one around it has clipped it. */
function showsAt(box: DOMElement, point: Point): boolean {
  for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
    if (node !== box && node.style.overflowY !== 'hidden') continue;
    const corner = cornerOf(node);
    const [x, y] = [point.x - corner.x, point.y - corner.y];
    const { width = 0, height = 0 } = node.yogaNode?.getComputedLayout() ?? {};
    if (x < 0 || y < 0 || x >= width || y >= height) return false;
  }
  return true;
}

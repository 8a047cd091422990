import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { type Size, useDisplay } from '../display.ts';

/**
 * Gives a ref for a box, and the size at which Ink laid that box out. The first render has no size, or else the
 * `expected` one, which saves a render whenever it is right.
 * React renders again before the frame is painted, so nobody sees a missing or an old size.
 */
export function useMeasure(
  isActive = true,
  expected?: Size,
): [ref: RefObject<DOMElement | null>, size: Size | undefined] {
  const box = useRef<DOMElement>(null);
  const [size, setSize] = useState(expected);
  useAfterLayout(() => {
    if (!box.current) return;
    const { width: columns, height: rows } = measureElement(box.current);
    if (columns !== size?.columns || rows !== size.rows) setSize({ columns, rows });
  }, isActive);
  return [box, size];
}

/** Measures after each render of this component or of any other that measures, since one box can move another. */
export function useAfterLayout(measure: () => void, isActive = true): void {
  const { measurers } = useDisplay();
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    measurers.add(measure);
    for (const measurer of measurers) measurer();
    return () => void measurers.delete(measure);
  });
}

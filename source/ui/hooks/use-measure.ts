import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { type Size, useDisplay } from '../display.ts';

/**
 * Gives a ref for a box, and the size at which Ink laid that box out. The first render has no size.
 * React renders again before the frame is painted, so nobody sees a missing or an old size.
 */
export function useMeasure(): [ref: RefObject<DOMElement | null>, size: Size | undefined] {
  const { measurers } = useDisplay();
  const box = useRef<DOMElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    function measure(): void {
      if (!box.current) return;
      const { width: columns, height: rows } = measureElement(box.current);
      if (columns !== size?.columns || rows !== size.rows) setSize({ columns, rows });
    }
    measurers.add(measure);
    // A change in this box may have moved the others, which React would not render again.
    if (box.current) for (const measurer of measurers) measurer();
    return () => void measurers.delete(measure);
  });
  return [box, size];
}

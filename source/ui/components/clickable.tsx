import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactElement, type ReactNode, useRef } from 'react';
import type { Point } from '../../terminal/mouse.ts';
import { cornerOf } from '../display.ts';
import { useMouse } from '../hooks/use-mouse.ts';

type Props = BoxProps & { readonly onClick?: (at: Point) => void; readonly children: ReactNode };

/** A box whose handler is told where it was clicked, from the box's own corner. */
export function Clickable({ onClick, ...style }: Props): ReactElement {
  const box = useRef<DOMElement>(null);
  useMouse(
    onClick &&
      ((event) => {
        if (event.type !== 'click' || !box.current || !showsAt(box.current, event)) return;
        const corner = cornerOf(box.current);
        onClick({ x: event.x - corner.x, y: event.y - corner.y });
      }),
  );
  return <Box ref={box} flexShrink={0} {...style} />;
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

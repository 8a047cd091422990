import { type BoxProps, useInput } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useSelectableText } from '../hooks/use-mouse.ts';
import { Clickable } from './clickable.tsx';

type Props = BoxProps & { readonly children: (isSelecting: boolean) => ReactNode };

/** Text among buttons. A click on it leaves the mouse to the terminal until the next key, so that it can be selected. */
export function Selectable({ children, ...box }: Props): ReactElement {
  const [isSelecting, setSelecting] = useState(false);
  useSelectableText(isSelecting);
  useInput(() => setSelecting(false), { isActive: isSelecting });
  return (
    <Clickable onClick={() => setSelecting(true)} {...box}>
      {children(isSelecting)}
    </Clickable>
  );
}

import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Point } from '../../terminal/mouse.ts';
import { useClick } from '../hooks/use-mouse.ts';

type Props = BoxProps & { readonly onClick?: (at: Point) => void; readonly children: ReactNode };

export function Clickable({ onClick, ...box }: Props): ReactElement {
  return <Box ref={useClick(onClick)} flexShrink={0} {...box} />;
}

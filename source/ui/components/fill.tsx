import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../display.ts';
import { useMeasure } from '../hooks/use-measure.ts';

type Props = BoxProps & { readonly expected?: Size; readonly children: (space: Size) => ReactNode };

/**
 * Takes the space that its siblings leave, and tells its children how much that is. Its parent must have a size
 * that does not depend on them, and must not set `alignItems`. The space includes any padding, so use a margin.
 */
export function Fill({ expected, children, ...layout }: Props): ReactElement {
  const [box, space] = useMeasure(true, expected);
  return (
    <Box ref={box} flexDirection="column" flexGrow={1} flexBasis={0} {...layout}>
      {space && children(space)}
    </Box>
  );
}

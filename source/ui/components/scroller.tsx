import { Box, type DOMElement, measureElement, Text, useInput } from 'ink';
import { Children, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { useDisplay } from '../display.ts';
import { useSteps } from '../hooks/use-choice.ts';
import { useAfterLayout, useMeasure } from '../hooks/use-measure.ts';
import { useMessages } from '../messages.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  /** Content that fits sits in the middle, not at the top. */
  readonly isCentred?: boolean;
  readonly children?: ReactNode;
};

/**
 * Fills the height that is left, and scrolls its children if they need more. Only those near the view are
 * mounted, so each row of a long list should be a child of its own.
 */
export function Scroller({ isCentred = false, children }: Props): ReactElement {
  const { size } = useDisplay();
  const { screens } = useMessages();
  const items = Children.toArray(children);
  const [frame, frameSize] = useMeasure();
  const frameRows = frameSize?.rows ?? size.rows;
  const content = useRef<DOMElement>(null);
  const [measured, setMeasured] = useState<readonly number[]>([]);
  const [wanted, setWanted] = useState(0);

  // A child counts as one row until it has been seen.
  const heights = items.map((_, place) => measured[place] ?? 1);
  const total = heights.reduce((sum, height) => sum + height, 0);
  const overflows = total > frameRows;
  const shown = overflows ? Math.max(1, frameRows - 1) : frameRows;
  const lowest = Math.max(0, total - shown);
  const top = Math.min(wanted, lowest);
  const { first, hiddenRows } = childAt(top, heights);

  useAfterLayout(() => {
    const seen = content.current?.childNodes.map((child) => measureElement(child as DOMElement).height) ?? [];
    if (seen.some((height, place) => height !== heights[first + place]))
      setMeasured(heights.map((height, place) => seen[place - first] ?? height));
  });
  const scroll = (by: number): void => setWanted(Math.max(0, Math.min(lowest, top + by)));
  useSteps((_, { by }) => scroll(by), overflows);
  useInput((_, key) => {
    if (key.pageDown || key.pageUp) scroll(key.pageDown ? shown : -shown);
  });

  const margin = isCentred && !overflows ? Math.floor((frameRows - total) / 2) : -hiddenRows;
  return (
    <Box ref={frame} flexDirection="column" flexGrow={1} flexBasis={0}>
      <Box flexGrow={1} overflowY="hidden">
        <Box ref={content} position="absolute" width="100%" flexDirection="column" marginTop={margin}>
          {items.slice(first, first + size.rows).map((item, place) => (
            <Box key={first + place} flexDirection="column" flexShrink={0}>
              {item}
            </Box>
          ))}
        </Box>
      </Box>
      {overflows && (
        <Box justifyContent="flex-end" flexShrink={0} gap={2}>
          {top > 0 && <Text color={COLOUR.quiet}>↑ {screens.more}</Text>}
          {top < lowest && <Text color={COLOUR.quiet}>↓ {screens.more}</Text>}
        </Box>
      )}
    </Box>
  );
}

/** The child that a row falls in, and how many of its rows are above that one. */
function childAt(row: number, heights: readonly number[]): { first: number; hiddenRows: number } {
  let [first, hiddenRows] = [0, row];
  for (const height of heights) {
    if (hiddenRows === 0 || hiddenRows < height) break;
    hiddenRows -= height;
    first++;
  }
  return { first, hiddenRows };
}

import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useMeasure } from '../hooks/use-measure.ts';
import { COLOUR } from '../theme.ts';
import { Clickable } from './clickable.tsx';

type Props<Item> = {
  readonly items: readonly Item[];
  readonly selected: number;
  /** The list shows at most this many items at once. */
  readonly rows?: number;
  /** In a column that is too short, the list gives up rows until it has this many. */
  readonly shrinksTo?: number;
  readonly onClick?: (item: Item, place: number) => void;
  readonly children: (item: Item, isSelected: boolean) => ReactNode;
};

/** Shows the items that fit around the selected one, which has a pointer. Arrows show where there are more. */
export function List<Item>({
  items,
  selected,
  rows: mostRows = items.length,
  shrinksTo,
  onClick,
  children,
}: Props<Item>): ReactElement {
  const shrinks = shrinksTo !== undefined;
  const [box, size] = useMeasure(shrinks);
  const rows = Math.min(mostRows, size?.rows ?? mostRows);
  const first = Math.max(0, Math.min(selected - Math.floor(rows / 2), items.length - rows));
  const last = first + rows - 1;
  const signAt = (place: number): string => {
    if (place === selected) return '►';
    if (place === first && first > 0) return '↑';
    return place === last && last < items.length - 1 ? '↓' : '';
  };
  return (
    <Box
      ref={box}
      flexDirection="column"
      flexShrink={0}
      {...(shrinks && { flexShrink: 1, height: items.length, minHeight: Math.min(shrinksTo, items.length) })}
    >
      {items.slice(first, last + 1).map((item, row) => (
        <Clickable key={first + row} onClick={onClick && (() => onClick(item, first + row))}>
          <Box width={2} flexShrink={0}>
            <Text color={first + row === selected ? COLOUR.accent : COLOUR.quiet}>{signAt(first + row)}</Text>
          </Box>
          {children(item, first + row === selected)}
        </Clickable>
      ))}
    </Box>
  );
}

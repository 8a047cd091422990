import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { COLOUR } from '../theme.ts';
import { Clickable } from './clickable.tsx';

type Props<Item> = {
  readonly items: readonly Item[];
  readonly selected: number;
  /** The most items to show at once. */
  readonly rows?: number;
  readonly onClick?: (item: Item, place: number) => void;
  readonly children: (item: Item, isSelected: boolean) => ReactNode;
};

/** The items that fit around the selected one, which has a pointer. Arrows show where there are more. */
export function List<Item>({
  items,
  selected,
  rows = items.length,
  onClick,
  children,
}: Props<Item>): ReactElement {
  const first = Math.max(0, Math.min(selected - Math.floor(rows / 2), items.length - rows));
  const last = first + rows - 1;
  const signAt = (place: number): string => {
    if (place === selected) return '►';
    if (place === first && first > 0) return '↑';
    return place === last && last < items.length - 1 ? '↓' : '';
  };
  return (
    <Box flexDirection="column" flexShrink={0}>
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

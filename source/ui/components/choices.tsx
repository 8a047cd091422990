import { Box, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { useCursorAnchor } from '../display.ts';
import { type Line, type Span, span } from '../line.ts';
import { ACCENT, QUIET } from '../theme.ts';
import { Lines } from './lines.tsx';

export type Choice = { readonly label: string; readonly choose: () => void };

export const SELECTED = ACCENT.bold;

export function around(index: number, count: number): number {
  return (index + count) % count;
}

/** Arrows and Tab move round the choices, and Enter takes one. Gives the place of the selected one. */
export function useChoice(choices: readonly Choice[], direction: 'down' | 'across' = 'down'): number {
  const [selected, setSelected] = useState(0);
  useInput((_, key) => {
    const [back, on] = direction === 'down' ? [key.upArrow, key.downArrow] : [key.leftArrow, key.rightArrow];
    if (back || (key.tab && key.shift)) setSelected(around(selected - 1, choices.length));
    else if (on || key.tab) setSelected(around(selected + 1, choices.length));
    else if (key.return) choices[selected]?.choose();
  });
  return selected;
}

/** The rows of a list that fit, around the selected one, each with its pointer or a sign of more. */
export function windowOf<Item>(
  items: readonly Item[],
  selected: number,
  rows: number,
): [Item, Span, boolean][] {
  const first = Math.max(0, Math.min(selected - Math.floor(rows / 2), items.length - rows));
  return items.slice(first, first + rows).map((item, row) => {
    if (first + row === selected) return [item, span('► ', SELECTED), true];
    const hasMoreAbove = row === 0 && first > 0;
    const hasMoreBelow = row === rows - 1 && first + rows < items.length;
    return [item, span((hasMoreAbove && '↑ ') || (hasMoreBelow && '↓ ') || '  ', QUIET), false];
  });
}

export function SelectedLine({ line }: { readonly line: Line }): ReactElement {
  return (
    <Box ref={useCursorAnchor(false)} flexDirection="column" flexShrink={0}>
      <Lines lines={[line]} />
    </Box>
  );
}

type ListProps<Item> = {
  readonly items: readonly Item[];
  readonly selected: number;
  readonly rows: number;
  /** Anything to show after an item's label. */
  readonly detail?: (item: Item) => Line;
};

export function ChoiceList<Item extends Choice>({
  items,
  selected,
  rows,
  detail,
}: ListProps<Item>): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {windowOf(items, selected, rows).map(([item, pointer, isSelected]) => {
        const line = [
          pointer,
          span(item.label, isSelected ? SELECTED : undefined),
          ...(detail?.(item) ?? []),
        ];
        return isSelected ? (
          <SelectedLine key={item.label} line={line} />
        ) : (
          <Lines key={item.label} lines={[line]} />
        );
      })}
    </Box>
  );
}

/** Choices side by side. The brackets show the selected one without colour. */
export function buttonsLine(labels: readonly string[], selected: number): Line {
  return labels.map((label, index) =>
    index === selected ? span(`[ ${label} ]`, SELECTED) : span(`  ${label}  `),
  );
}

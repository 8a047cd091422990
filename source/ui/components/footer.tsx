import { Box, Text, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Messages } from '../../messages/catalog.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { useDisplay, useFirstClaim } from '../display.ts';
import { useMessages } from '../messages.ts';
import { linesOf, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { Clickable } from './clickable.tsx';

/** A key is an id among the catalog's `keys.names`, or else a letter or arrows, which stand for themselves. */
export type KeyHelp = readonly [key: string, action: string];

/** What a click on a key's name presses. A letter stands for itself. */
const PRESSED: Partial<Record<string, string>> = {
  enter: KEYS.enter,
  esc: KEYS.escape,
  tab: KEYS.tab,
  'shift+tab': KEYS.shiftTab,
  space: ' ',
  'ctrl+r': KEYS.reveal,
  'ctrl+k': KEYS.eraseToEnd,
};

/** Names the keys, the most useful first. Those that do not fit wrap out of sight, and `?` lists them all. */
export function Footer({ keys }: { readonly keys: readonly KeyHelp[] }): ReactElement {
  const { size, editor, press } = useDisplay();
  const messages = useMessages();
  const [showsAll, setShowsAll] = useState(false);
  useInput((input) => {
    if (input === '?' && !editor.takes) setShowsAll(true);
  });
  if (showsAll) return <KeyList keys={keys} onClose={() => setShowsAll(false)} />;
  return (
    <Box width={size.columns} height={1} flexShrink={0} flexWrap="wrap" paddingLeft={1} overflowY="hidden">
      {[...keys, ['ctrl+c', messages.keys.quit] as const].map(([id, action], place) => {
        const key = PRESSED[id] ?? (/^[ -~]$/.test(id) ? id : undefined);
        return (
          <Clickable key={id} onClick={key ? () => press(key) : undefined}>
            <Text color={COLOUR.quiet}>
              {place > 0 && ' · '}
              <Text bold color={COLOUR.accent}>
                {nameOf(id, messages)}
              </Text>{' '}
              {action}
            </Text>
          </Clickable>
        );
      })}
    </Box>
  );
}

function nameOf(id: string, messages: Messages): string {
  const names: Partial<Record<string, string>> = messages.keys.names;
  return names[id] ?? id;
}

type KeyListProps = { readonly keys: readonly KeyHelp[]; readonly onClose: () => void };

/** The list is drawn over the foot of the screen, so that the screen keeps its state. */
function KeyList({ keys, onClose }: KeyListProps): ReactElement {
  const { columns, rows } = useDisplay().size;
  const messages = useMessages();
  useFirstClaim(() => {
    onClose();
    return true;
  });
  const all: KeyHelp[] = [
    ...keys.filter(([id]) => id !== '?').map(([id, action]): KeyHelp => [id === '↑↓' ? 'steps' : id, action]),
    ['click', messages.keys.choose],
    ['shift+drag', messages.keys.selectText],
    ['ctrl+l', messages.keys.redraw],
    ['ctrl+c', messages.keys.quit],
  ];
  const nameWidth = widest(all.map(([id]) => nameOf(id, messages))) + 2;
  const width = columns - nameWidth - 3;
  const shown = all
    .flatMap(([id, action]) =>
      linesOf(action, width).map((line, row) => ({ name: row === 0 ? nameOf(id, messages) : '', line })),
    )
    .slice(0, rows - 3);
  return (
    <Box height={1} flexShrink={0} paddingLeft={1}>
      <Box
        position="absolute"
        marginTop={-shown.length - 2}
        marginLeft={-1}
        width={columns}
        flexDirection="column"
        borderStyle="round"
        borderColor={COLOUR.accent}
      >
        {shown.map(({ name, line }, row) => (
          // Each line is padded, since only written characters cover the screen.
          <Text key={row}>
            <Text bold color={COLOUR.accent}>{` ${name.padEnd(nameWidth)}`}</Text>
            {line.padEnd(width)}
          </Text>
        ))}
      </Box>
      <Text color={COLOUR.quiet}>{messages.keys.closeList}</Text>
    </Box>
  );
}

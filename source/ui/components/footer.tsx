import { Box, Text, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { KEYS } from '../../terminal/key-decoder.ts';
import { useDisplay, useFirstClaim } from '../display.ts';
import { cut, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { Clickable } from './clickable.tsx';

export type KeyHelp = readonly [key: string, action: string];

/** For the footer of a screen with no field, where `?` is not text. */
export const ALL_KEYS: KeyHelp = ['?', 'keys'];

const QUIT: KeyHelp = ['ctrl+c', 'quit'];
/** What a click on a key's name presses. A letter stands for itself. */
const NAMED: Partial<Record<string, string>> = {
  enter: KEYS.enter,
  esc: KEYS.escape,
  tab: KEYS.tab,
  space: ' ',
  'ctrl+r': KEYS.reveal,
  'ctrl+k': KEYS.eraseToEnd,
};

/** Names the keys, the most useful first. Those that do not fit wrap out of sight, and `?` lists them all. */
export function Footer({ keys }: { readonly keys: readonly KeyHelp[] }): ReactElement {
  const { size, editor, press } = useDisplay();
  const [showsAll, setShowsAll] = useState(false);
  useInput((input) => {
    if (input === '?' && !editor.takes) setShowsAll(true);
  });
  if (showsAll) return <KeyList keys={keys} onClose={() => setShowsAll(false)} />;
  return (
    <Box width={size.columns} height={1} flexShrink={0} flexWrap="wrap" paddingLeft={1} overflowY="hidden">
      {[...keys, QUIT].map(([name, action], place) => {
        const key = NAMED[name] ?? (/^[ -~]$/.test(name) ? name : undefined);
        return (
          <Clickable key={name} onClick={key ? () => press(key) : undefined}>
            <Text color={COLOUR.quiet}>
              {place > 0 && ' · '}
              <Text bold color={COLOUR.accent}>
                {name}
              </Text>{' '}
              {action}
            </Text>
          </Clickable>
        );
      })}
    </Box>
  );
}

type KeyListProps = { readonly keys: readonly KeyHelp[]; readonly onClose: () => void };

/** Drawn over the foot of the screen, which keeps its state beneath. */
function KeyList({ keys, onClose }: KeyListProps): ReactElement {
  const { columns, rows } = useDisplay().size;
  useFirstClaim(() => {
    onClose();
    return true;
  });
  const all: KeyHelp[] = [
    ...keys
      .filter((help) => help !== ALL_KEYS)
      .map(([name, action]): KeyHelp => [name === '↑↓' ? '↑↓ j k wheel' : name, action]),
    ['click', 'choose'],
    ['shift+drag', 'select text'],
    ['ctrl+l', 'redraw'],
    QUIT,
  ];
  const shown = all.slice(0, rows - 3);
  const nameWidth = widest(shown.map(([name]) => name)) + 2;
  const width = columns - nameWidth - 3;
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
        {shown.map(([name, action]) => (
          // Padded, since only what is written covers what lies beneath.
          <Text key={name}>
            <Text bold color={COLOUR.accent}>{` ${name.padEnd(nameWidth)}`}</Text>
            {cut(action, width).padEnd(width)}
          </Text>
        ))}
      </Box>
      <Text color={COLOUR.quiet}>Any key closes this.</Text>
    </Box>
  );
}

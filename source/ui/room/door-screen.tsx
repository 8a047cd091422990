import { Box, Text, useInput } from 'ink';
import type { ReactElement } from 'react';
import { LONGEST_NAME } from '../../match/names.ts';
import { type Door, offerOf } from '../../match/snapshot.ts';
import { en } from '../../messages/en/index.ts';
import { FOR_A_SCREEN_READER, NAME_PROMPT } from '../../messages/hosting.ts';
import { titleText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { waitingText } from '../../messages/room.ts';
import { Field } from '../components/field.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { RoomProps } from '../props.ts';
import { COLOUR } from '../theme.ts';
import { Logo } from '../tiles/logo.tsx';

const ROWS_BESIDE_THE_BANNER = 9;
const LONGEST_LINE = 60;
const KEY_WIDTH = 8;

/** Asks a guest who they are. */
export function DoorScreen({ snapshot, screen, send, onLeave }: RoomProps<Door>): ReactElement {
  const { columns, rows } = usePageSize({ isFull: true });
  const canGoBack = offerOf(snapshot, 'back') !== undefined;
  useInput((_, key) => {
    if (key.escape && canGoBack) send({ type: 'back' });
    else if (key.escape) onLeave();
  });

  function submit(text: string): string {
    if (screen.type !== 'key') send({ type: 'join', name: text });
    else if (screen.isAway || text.trim()) send({ type: 'join', name: screen.name, key: text.trim() });
    else send({ type: 'back' });
    return '';
  }

  const [greeting, prompt] = wordsFor(screen);
  const width = Math.min(columns, LONGEST_LINE);
  const keys: KeyHelp[] = [['esc', canGoBack ? 'back' : 'leave']];
  if (prompt) keys.unshift(['enter', 'join']);
  return (
    <Page title={titleText(snapshot.title)} isFull keys={keys}>
      <Box flexDirection="column" height={rows} alignItems="center" justifyContent="center" gap={1}>
        <Logo room={{ columns, rows: rows - ROWS_BESIDE_THE_BANNER }} />
        <Paragraph text={greeting} width={width} mostRows={2} isCentred />
        {prompt && (
          <Box flexShrink={0} flexWrap="wrap" justifyContent="center">
            <Text bold color={COLOUR.accent}>
              {prompt}
            </Text>
            <Field
              key={screen.type}
              width={screen.type === 'name' ? LONGEST_NAME + 1 : KEY_WIDTH}
              onSubmit={submit}
            />
          </Box>
        )}
        <Box flexDirection="column" minHeight={2} flexShrink={0}>
          {snapshot.problem && (
            <Paragraph text={problemText(snapshot.problem, en)} width={width} isCentred color={COLOUR.bad} />
          )}
          {screen.type === 'name' && !snapshot.problem && columns >= FOR_A_SCREEN_READER.length && (
            <Paragraph text={FOR_A_SCREEN_READER} width={columns} isCentred color={COLOUR.quiet} />
          )}
          {snapshot.waiting && (
            <Paragraph text={waitingText(snapshot) ?? ''} width={width} isCentred color={COLOUR.quiet} />
          )}
        </Box>
      </Box>
    </Page>
  );
}

function wordsFor(screen: Door): [greeting: string, prompt?: string] {
  if (screen.type === 'name') return ['Welcome! The others will see this name.', NAME_PROMPT];
  if (screen.type === 'knocking') return [`You have asked for the seat of ${screen.name}.`];
  return screen.isAway
    ? [`A seat is being kept for ${screen.name}.`, 'Your key, or Enter to ask the host: ']
    : [`${screen.name} is here already.`, 'Your key, or Enter for another name: '];
}

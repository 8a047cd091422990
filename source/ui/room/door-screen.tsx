import { Box, Text, useInput } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { LONGEST_NAME } from '../../match/names.ts';
import { type Door, offerOf } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import { titleText } from '../../messages/play.ts';
import { problemText } from '../../messages/problem.ts';
import { waitingText } from '../../messages/room.ts';
import { Field } from '../components/field.tsx';
import { Fill } from '../components/fill.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Gap } from '../components/gap.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useMessages } from '../messages.ts';
import type { RoomProps } from '../props.ts';
import { COLOUR } from '../theme.ts';
import { Logo } from '../tiles/logo.tsx';

const LONGEST_LINE = 60;
const KEY_WIDTH = 8;

/** Asks a guest who they are. */
export function DoorScreen({ snapshot, screen, send, onLeave }: RoomProps<Door>): ReactElement {
  const { columns } = usePageSize({ isFull: true });
  const messages = useMessages();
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

  const [greeting, prompt] = sentencesFor(screen, messages);
  const problem = snapshot.problem && problemText(snapshot.problem, messages);
  const { forScreenReader } = messages.room;
  const hasTip = screen.type === 'name' && stringWidth(forScreenReader) <= columns;
  const note = hasTip ? forScreenReader : waitingText(snapshot, messages);
  const width = Math.min(columns, LONGEST_LINE);
  const keys: KeyHelp[] = [['esc', canGoBack ? messages.keys.back : messages.keys.leave]];
  if (prompt) keys.unshift(['enter', messages.roomScreens.keys.join]);
  return (
    <Page title={titleText(snapshot.title, messages)} isFull keys={keys}>
      <Fill flexGrow={3} justifyContent="flex-end" alignItems="center">
        {(space) => <Logo space={space} />}
      </Fill>
      <Box flexDirection="column" alignItems="center" flexGrow={1} flexShrink={0}>
        <Gap />
        <Paragraph text={greeting} width={width} isCentred />
        <Gap />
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
        <Gap />
        <Box minHeight={2} flexShrink={0}>
          {problem && <Paragraph text={problem} width={width} isCentred color={COLOUR.bad} />}
          {note && !problem && <Paragraph text={note} width={columns} isCentred color={COLOUR.quiet} />}
        </Box>
      </Box>
    </Page>
  );
}

function sentencesFor(screen: Door, { room, roomScreens }: Messages): [greeting: string, prompt?: string] {
  const { door } = roomScreens;
  if (screen.type === 'name') return [door.welcome, room.namePrompt];
  if (screen.type === 'knocking') return [door.knocked(screen.name)];
  return screen.isAway
    ? [door.seatKept(screen.name), door.keyOrKnock]
    : [door.nameTaken(screen.name), door.keyOrName];
}

import { Box, Spacer, Text } from 'ink';
import { createContext, type ReactElement, type ReactNode, useContext, useMemo, useState } from 'react';
import stringWidth from 'string-width';
import type { RoomView, Snapshot } from '../../match/snapshot.ts';
import { type Invitation, joinCommand, pageAddress } from '../../messages/hosting.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { Badge } from '../components/badge.tsx';
import { ReserveRows } from '../components/reserve-rows.tsx';
import { Selectable } from '../components/selectable.tsx';
import { useDisplay, useFirstClaim } from '../display.ts';
import type { Sender } from '../props.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';

type Props = Sender & { readonly invitation?: Invitation; readonly children: ReactNode };

const ROWS_FOR_THE_JOIN_LINE = 14;
/** Ctrl+K. No guess has it, and neither answer counts until it has been pressed. */
const ANSWER_KEY = KEYS.eraseToEnd;

const AddressChoice = createContext({ shown: 0, showNext: (): void => {} });

/** The address that the host chose in the lobby stays the one on show. */
export function useAddress({ addresses }: Invitation): [address: string, showNext: () => void] {
  const { shown, showNext } = useContext(AddressChoice);
  return [addresses[shown % addresses.length] ?? '', showNext];
}

/** One line over every screen of a room: a guest's key, or for the host who is knocking or how to join. */
export function RoomFrame({ snapshot, send, invitation, children }: Props): ReactElement {
  const { rows } = useDisplay().size;
  const { room, screen } = snapshot;
  const [shown, setShown] = useState(0);
  const choice = useMemo(() => ({ shown, showNext: () => setShown(shown + 1) }), [shown]);
  const [opened, setOpened] = useState<string>();
  const [knocker] = room?.knocking ?? [];
  // An answer is only ever for the name that the host read.
  if (opened !== undefined && opened !== knocker) setOpened(undefined);

  useFirstClaim((key) => {
    if (opened === undefined && (key !== ANSWER_KEY || knocker === undefined)) return false;
    if (opened !== undefined && /^[yn]$/i.test(key))
      send({ type: /y/i.test(key) ? 'admit' : 'refuse', name: opened });
    setOpened(opened === undefined ? knocker : undefined);
    return true;
  });

  const hasJoinLine = screen.type !== 'lobby' && rows >= ROWS_FOR_THE_JOIN_LINE;
  const line =
    (room?.you && <KeyLine you={room.you} />) ||
    (knocker !== undefined && <KnockLine name={knocker} isOpen={opened !== undefined} />) ||
    (invitation && hasJoinLine && <JoinLine invitation={invitation} snapshot={snapshot} />);
  return (
    <AddressChoice value={choice}>
      <Box display={line ? 'flex' : 'none'} height={1} paddingX={1} columnGap={1} flexShrink={0}>
        {line}
      </Box>
      <ReserveRows rows={line ? 1 : 0}>{children}</ReserveRows>
    </AddressChoice>
  );
}

function KeyLine({ you }: { readonly you: NonNullable<RoomView['you']> }): ReactElement {
  const { columns } = useDisplay().size;
  const purpose = columns >= 64 ? ', for coming back' : '';
  return (
    <>
      <Text bold>{cut(you.name, columns - `Your key is ${you.key}${purpose}`.length - 4)}</Text>
      <Spacer />
      <Text color={COLOUR.quiet}>
        Your key is{' '}
        <Text bold color={COLOUR.note}>
          {you.key}
        </Text>
        {purpose}
      </Text>
    </>
  );
}

function KnockLine({ name, isOpen }: { readonly name: string; readonly isOpen: boolean }): ReactElement {
  const { columns } = useDisplay().size;
  const [short, long, keys] = isOpen
    ? ['Let in?', 'Is it really them? Let them in?', 'y yes · n no']
    : ['knocks', 'wants their seat back, and has no key', 'ctrl+k answer'];
  const text = stringWidth(name + long + keys) + 7 <= columns ? long : short;
  return (
    <>
      <Badge text={cut(name, columns - text.length - keys.length - 7)} color={COLOUR.note} />
      <Text bold color={COLOUR.note}>
        {text}
      </Text>
      <Spacer />
      <Text bold color={COLOUR.accent}>
        {keys}
      </Text>
    </>
  );
}

type JoinProps = { readonly invitation: Invitation; readonly snapshot: Snapshot };

/** For latecomers, and for players who have dropped. It says as much as fits. */
function JoinLine({ invitation, snapshot }: JoinProps): ReactElement {
  const audience = audienceOf(snapshot);
  const width = useDisplay().size.columns - 2 - (audience ? audience.length + 2 : 0);
  const [address] = useAddress(invitation);
  const page = pageAddress(invitation, address);
  const lead = `${snapshot.room?.isLocked ? 'Locked. Come back' : 'Join'} at ${page}`;
  const [bare, command] = [page.replace('http://', ''), joinCommand(invitation, address)];
  const ways = [
    `${lead} or with ${command}`,
    `${bare} · ${command}`,
    `${bare} · ssh -p ${invitation.port}`,
    bare,
  ];
  return (
    <>
      <Selectable flexGrow={1}>
        {(isSelecting) => (
          <Text color={isSelecting ? undefined : COLOUR.quiet}>
            {ways.find(({ length }) => length <= width)}
          </Text>
        )}
      </Selectable>
      {audience && <Text color={COLOUR.quiet}>{audience}</Text>}
    </>
  );
}

/** A duel's board names only its players. */
function audienceOf({ room, screen }: Snapshot): string {
  if (!room || screen.type !== 'board') return '';
  const watchers = room.people.filter(({ name, isAway }) => !isAway && !screen.view.players.includes(name));
  return watchers.length > 0 ? `${watchers.length} watching` : '';
}

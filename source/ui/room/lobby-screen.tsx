import { Box, useInput } from 'ink';
import type { ReactElement } from 'react';
import { type Lobby, offerOf } from '../../match/snapshot.ts';
import { type Invitation, joinCommand, pageAddress } from '../../messages/hosting.ts';
import { capitalised } from '../../messages/phrasing.ts';
import { LEVELS } from '../../solver/levels.ts';
import type { KeyHelp } from '../components/footer.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useCopy } from '../hooks/use-copy.ts';
import { linesOf } from '../text.ts';
import { COLOUR, playerPaint } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';
import { type Action, betweenGames, offered } from './actions.ts';
import { JoinPanels } from './join-panels.tsx';
import { headcountOf, itemsOf, legendOf } from './people.ts';
import type { RoomProps } from './props.ts';
import { useAddress } from './room-frame.tsx';
import { Roster } from './roster.tsx';
import { PAUSE, Stage } from './stage.tsx';

type Props = RoomProps<Lobby> & {
  /** The host's. */
  readonly invitation?: Invitation;
  readonly onPeople?: () => void;
};

/** Who has come and what is to be played, and for the host how to join. */
export function LobbyScreen(props: Props): ReactElement {
  const { snapshot, screen, invitation, onPause } = props;
  if (invitation) return <HostsLobby {...props} invitation={invitation} />;
  return (
    <Stage snapshot={snapshot} aside={snapshot.room && headcountOf(snapshot.room)} onEscape={onPause}>
      {({ columns, rows }, frame) => {
        const inside = insideOf({ columns, rows: Math.floor(rows * 0.45) }, frame);
        const aboutRows = linesOf(screen.about, inside.columns, 3).length;
        const top = frame === 'box' ? inside.rows + 2 : aboutRows + 1;
        return (
          <>
            <Panel title="Up next" frame={frame} width={columns} height={top}>
              <Box flexDirection="column" flexGrow={1} justifyContent="center" gap={1}>
                {frame === 'box' && (
                  <Banner
                    text={snapshot.room?.game.toUpperCase() ?? ''}
                    fill={(place) => playerPaint(place % 2)}
                    room={{ ...inside, rows: inside.rows - aboutRows - 1 }}
                  />
                )}
                <Paragraph text={screen.about} width={inside.columns} mostRows={aboutRows} isCentred />
              </Box>
            </Panel>
            <Company {...props} size={{ columns, rows: rows - top }} frame={frame} />
          </>
        );
      }}
    </Stage>
  );
}

function HostsLobby(props: Props & { readonly invitation: Invitation }): ReactElement {
  const { snapshot, screen, send, invitation, onPause, onPeople } = props;
  const [address, showNextAddress] = useAddress(invitation);
  const keys: KeyHelp[] = [
    ...useCopy(pageAddress(invitation, address), 'copy link'),
    ...useCopy(joinCommand(invitation, address), 'copy ssh', 's'),
    ...(invitation.addresses.length > 1 ? [['a', 'next address'] as const] : []),
    PAUSE,
  ];
  useInput((input) => {
    if (input.toLowerCase() === 'a') showNextAddress();
  });

  const computer = offerOf(snapshot, 'computer');
  const levels = LEVELS.map((level) => ({
    label: capitalised(level),
    choose: () => send({ type: 'computer', level }),
  }));
  const actions: Action[] = [
    ...offered(props, 'start'),
    ...(computer
      ? [
          {
            label: computer.label,
            question: { topic: 'level', text: 'How well should it play?', choices: levels },
          },
        ]
      : []),
    ...offered(props, 'lock'),
    ...(onPeople ? [{ label: 'People', choose: onPeople }] : []),
    ...betweenGames(props),
  ];
  return (
    <Stage
      snapshot={snapshot}
      aside={snapshot.room && headcountOf(snapshot.room)}
      actions={actions}
      keys={keys}
      onEscape={onPause}
    >
      {(room, frame) => (
        <JoinPanels invitation={invitation} address={address} about={screen.about} room={room} frame={frame}>
          {(size) => <Company {...props} size={size} frame={frame} />}
        </JoinPanels>
      )}
    </Stage>
  );
}

function Company({
  snapshot: { room },
  screen,
  size,
  frame,
}: Props & { readonly size: Size; readonly frame: Frame }): ReactElement | undefined {
  if (!room) return undefined;
  const open = Array.from({ length: screen.openSeats ?? 0 }, () => ({
    name: 'open seat',
    color: COLOUR.quiet,
  }));
  return (
    <Roster
      title="Players"
      aside={legendOf(room)}
      items={[...itemsOf(room), ...open]}
      empty="Nobody has come yet."
      size={size}
      frame={frame}
    />
  );
}

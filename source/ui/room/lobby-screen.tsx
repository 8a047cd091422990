import { useInput } from 'ink';
import type { ReactElement } from 'react';
import { type Lobby, offerOf, type RoomView, type Snapshot } from '../../match/snapshot.ts';
import { type Invitation, joinCommand, pageAddress } from '../../messages/hosting.ts';
import { capitalised } from '../../messages/phrasing.ts';
import { offerText } from '../../messages/play.ts';
import { lobbyText } from '../../messages/room.ts';
import { LEVELS } from '../../solver/levels.ts';
import type { KeyHelp } from '../components/footer.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useCopy } from '../hooks/use-copy.ts';
import type { RoomProps, Sender } from '../props.ts';
import { linesOf } from '../text.ts';
import { COLOUR, playerPaint } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';
import { type Action, betweenGames, offered } from './actions.ts';
import { JoinPanels } from './join-panels.tsx';
import { headcountOf, itemsOf, legendOf } from './people.ts';
import { useAddress } from './room-frame.tsx';
import { Roster } from './roster.tsx';
import { MENU, Stage } from './stage.tsx';

const SHOWS_LETTERS = 'You race too, so whoever can see this screen will see your letters.';

/** What is to be played, and who has come. */
export function GuestsLobby({ snapshot, screen, onPause }: RoomProps<Lobby>): ReactElement {
  return (
    <Stage snapshot={snapshot} aside={snapshot.room && headcountOf(snapshot.room)} onEscape={onPause}>
      {({ columns, rows }, frame) => {
        const inside = insideOf({ columns, rows: Math.floor(rows * 0.45) }, frame);
        const aboutRows = linesOf(lobbyText(screen), inside.columns, 3).length;
        const top = frame === 'box' ? inside.rows + 2 : aboutRows + 1;
        return (
          <>
            <Panel
              title="Up next"
              frame={frame}
              size={{ columns, rows: top }}
              justifyContent="center"
              gap={1}
            >
              {frame === 'box' && (
                <Banner
                  text={snapshot.room?.game.toUpperCase() ?? ''}
                  fill={(place) => playerPaint(place % 2)}
                  room={{ ...inside, rows: inside.rows - aboutRows - 1 }}
                />
              )}
              <Paragraph text={lobbyText(screen)} width={inside.columns} mostRows={aboutRows} isCentred />
            </Panel>
            <Company
              room={snapshot.room}
              openSeats={screen.openSeats}
              size={{ columns, rows: rows - top }}
              frame={frame}
            />
          </>
        );
      }}
    </Stage>
  );
}

type HostsProps = RoomProps<Lobby> & { readonly invitation: Invitation; readonly onPeople: () => void };

export function HostsLobby(props: HostsProps): ReactElement {
  const { snapshot, screen, send, invitation, onPause, onPeople } = props;
  const computer = offerOf(snapshot, 'computer');
  const levels = LEVELS.map((level) => ({
    label: capitalised(level),
    choose: () => send({ type: 'computer', level }),
  }));
  const question = { topic: 'level', text: 'How well should it play?', choices: levels };
  const actions: Action[] = [
    ...starting(props),
    ...(computer ? [{ label: offerText(computer), question }] : []),
    ...offered(props, 'lock'),
    { label: 'People', choose: onPeople },
    ...betweenGames(props),
  ];
  return (
    <JoiningScreen {...{ snapshot, invitation, actions }} lobby={screen} escape={MENU} onEscape={onPause} />
  );
}

/** The screen that showed the way in may well be one that everyone can see. */
function starting(props: Sender): Action[] {
  const { snapshot, send } = props;
  const [start, watch] = [offerOf(snapshot, 'start'), offerOf(snapshot, 'watch')];
  if (!start || !watch) return offered(props, 'start');
  const watchAndStart = (): void => {
    send({ type: 'watch' });
    send({ type: 'start' });
  };
  const choices = [
    { label: 'Race here', choose: () => send({ type: 'start' }) },
    { label: offerText(watch), choose: watchAndStart },
  ];
  return [{ label: offerText(start), question: { topic: 'seat', text: SHOWS_LETTERS, choices } }];
}

type JoiningProps = {
  readonly snapshot: Snapshot;
  readonly invitation: Invitation;
  /** Absent during a game. */
  readonly lobby?: Lobby;
  readonly actions: readonly Action[];
  readonly escape: KeyHelp;
  readonly onEscape: () => void;
};

/** How to join, and who has. */
export function JoiningScreen({ snapshot, invitation, lobby, actions, ...way }: JoiningProps): ReactElement {
  const [address, showNextAddress] = useAddress(invitation);
  const keys: KeyHelp[] = [
    ...useCopy(pageAddress(invitation, address), 'copy link'),
    ...useCopy(joinCommand(invitation, address), 'copy ssh', 's'),
    ...(invitation.addresses.length > 1 ? [['a', 'next address'] as const] : []),
    way.escape,
  ];
  useInput((input) => {
    if (input.toLowerCase() === 'a') showNextAddress();
  });
  return (
    <Stage
      snapshot={snapshot}
      aside={snapshot.room && headcountOf(snapshot.room)}
      actions={actions}
      keys={keys}
      onEscape={way.onEscape}
    >
      {(room, frame) => (
        <JoinPanels
          invitation={invitation}
          address={address}
          about={lobby && lobbyText(lobby)}
          room={room}
          frame={frame}
        >
          {(size) => <Company room={snapshot.room} openSeats={lobby?.openSeats} size={size} frame={frame} />}
        </JoinPanels>
      )}
    </Stage>
  );
}

type CompanyProps = {
  readonly room?: RoomView;
  readonly openSeats?: number;
  readonly size: Size;
  readonly frame: Frame;
};

function Company({ room, openSeats = 0, size, frame }: CompanyProps): ReactElement | undefined {
  if (!room) return undefined;
  const open = Array.from({ length: openSeats }, () => ({ name: 'open seat', color: COLOUR.quiet }));
  return (
    <Roster
      title="Players"
      aside={legendOf(room)}
      items={[...itemsOf(room), ...open]}
      size={size}
      frame={frame}
    />
  );
}

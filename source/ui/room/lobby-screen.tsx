import { useInput } from 'ink';
import type { ReactElement } from 'react';
import { type Lobby, offerOf, type RoomView, type Snapshot } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import { type Invitation, joinCommand, pageAddress } from '../../messages/hosting.ts';
import { offerText } from '../../messages/play.ts';
import { lobbyText } from '../../messages/room.ts';
import { LEVELS } from '../../solver/levels.ts';
import { Fill } from '../components/fill.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import type { Size } from '../display.ts';
import { useCopy } from '../hooks/use-copy.ts';
import { useMessages } from '../messages.ts';
import type { RoomProps, Sender } from '../props.ts';
import { COLOUR, playerPaint } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';
import { betweenGames, offered, type RoomButton } from './actions.ts';
import { useAddress } from './address.tsx';
import { JoinPanels } from './join-panels.tsx';
import { DETAILS, type Detail, headcountOf, itemsOf, legendOf } from './people.ts';
import { RoomLayout } from './room-layout.tsx';
import { holdsWhole, type Item, Roster } from './roster.tsx';

/** Shows a guest what is to be played, and who has come. */
export function GuestsLobby({ snapshot, screen, onPause }: RoomProps<Lobby>): ReactElement {
  const messages = useMessages();
  const { room } = snapshot;
  const { lobby } = messages.roomScreens;
  return (
    <RoomLayout snapshot={snapshot} aside={room && headcountOf(room, messages)} onEscape={onPause}>
      {({ columns, rows }, frame) => {
        const hasBanner = frame === 'box' && room !== undefined;
        const top = { columns, rows: hasBanner ? Math.floor(rows * 0.45) : 0 };
        const width = insideOf({ columns, rows }, frame).columns;
        return (
          <>
            <Panel title={lobby.upNext} frame={frame} size={top} grows={!hasBanner}>
              {hasBanner && (
                <Fill justifyContent="center" alignItems="center">
                  {(space) => (
                    <Banner
                      text={lobby.games[room.game]}
                      fill={(place) => playerPaint(place % 2)}
                      space={space}
                    />
                  )}
                </Fill>
              )}
              <Paragraph text={lobbyText(screen, messages)} width={width} isCentred />
            </Panel>
            <Fill overflowY="hidden">
              {(size) => <Players room={room} openSeats={screen.openSeats} size={size} frame={frame} />}
            </Fill>
          </>
        );
      }}
    </RoomLayout>
  );
}

type HostsProps = RoomProps<Lobby> & { readonly invitation: Invitation; readonly onPeople: () => void };

export function HostsLobby(props: HostsProps): ReactElement {
  const { snapshot, screen, send, invitation, onPause, onPeople } = props;
  const messages = useMessages();
  const { lobby, people } = messages.roomScreens;
  const computer = offerOf(snapshot, 'computer');
  const levels = LEVELS.map((level) => ({
    label: lobby.levels[level],
    choose: () => send({ type: 'computer', level }),
  }));
  const followUp = { topic: 'level', text: lobby.whichLevel, choices: levels };
  const actions: RoomButton[] = [
    ...starting(props, messages),
    ...(computer ? [{ label: offerText(computer, messages), followUp }] : []),
    ...offered(props, 'lock', messages),
    { label: people.title, choose: onPeople },
    ...betweenGames(props, messages),
  ];
  return <JoiningScreen {...{ snapshot, invitation, actions }} lobby={screen} onEscape={onPause} />;
}

/** The screen that showed the way in may well be one that everyone can see. */
function starting(props: Sender, messages: Messages): RoomButton[] {
  const { raceHere, showsLetters } = messages.roomScreens.lobby;
  const { snapshot, send } = props;
  const [start, watch] = [offerOf(snapshot, 'start'), offerOf(snapshot, 'watch')];
  if (!start || !watch) return offered(props, 'start', messages);
  const watchAndStart = (): void => {
    send({ type: 'watch' });
    send({ type: 'start' });
  };
  const choices = [
    { label: raceHere, choose: () => send({ type: 'start' }) },
    { label: offerText(watch, messages), choose: watchAndStart },
  ];
  return [{ label: offerText(start, messages), followUp: { topic: 'seat', text: showsLetters, choices } }];
}

type JoiningProps = {
  readonly snapshot: Snapshot;
  readonly invitation: Invitation;
  /** It is absent during a game. */
  readonly lobby?: Lobby;
  readonly actions: readonly RoomButton[];
  readonly onEscape: () => void;
};

/** Shows how to join, and who has come. */
export function JoiningScreen({
  snapshot,
  invitation,
  lobby,
  actions,
  onEscape,
}: JoiningProps): ReactElement {
  const [address, showNextAddress] = useAddress(invitation);
  const messages = useMessages();
  const { nextAddress, copyLink, copySsh } = messages.roomScreens.keys;
  const keys: KeyHelp[] = [
    ...(invitation.addresses.length > 1 ? [['a', nextAddress] as const] : []),
    ...useCopy(pageAddress(invitation, address), copyLink),
    ...useCopy(joinCommand(invitation, address), copySsh, 's'),
    ['esc', lobby ? messages.keys.menu : messages.keys.back],
  ];
  useInput((input) => {
    if (input.toLowerCase() === 'a') showNextAddress();
  });
  return (
    <RoomLayout
      snapshot={snapshot}
      aside={snapshot.room && headcountOf(snapshot.room, messages)}
      actions={actions}
      keys={keys}
      onEscape={onEscape}
    >
      {(space, frame) => (
        <JoinPanels
          invitation={invitation}
          address={address}
          about={lobby && lobbyText(lobby, messages)}
          space={space}
          frame={frame}
        >
          {(size) => <Players room={snapshot.room} openSeats={lobby?.openSeats} size={size} frame={frame} />}
        </JoinPanels>
      )}
    </RoomLayout>
  );
}

const ROWS_FOR_THE_LATEST = 3;

type PlayersProps = {
  readonly room?: RoomView;
  readonly openSeats?: number;
  readonly size: Size;
  readonly frame: Frame;
};

function Players({ room, openSeats = 0, size, frame }: PlayersProps): ReactElement | undefined {
  const messages = useMessages();
  const { lobby } = messages.roomScreens;
  if (!room) return undefined;
  const open = Array.from({ length: openSeats }, () => ({ name: lobby.openSeat, color: COLOUR.quiet }));
  const itemsIn = (detail: Detail): Item[] => [...itemsOf(room, detail, messages), ...open];
  const detail = DETAILS.find((tried) => holdsWhole(itemsIn(tried), size, frame)) ?? 'sign';
  const roster = {
    title: lobby.players,
    aside: legendOf(room, detail, messages),
    items: itemsIn(detail),
    frame,
  };
  // Where the list has no space for dates, the latest arrival who has one gets a line below it.
  const latest = room.people.findLast(({ lastHere }) => lastHere);
  if (detail !== 'sign' || !latest?.lastHere || size.rows < ROWS_FOR_THE_LATEST)
    return <Roster {...roster} size={size} />;
  const line = `${latest.name}: ${messages.roomScreens.people.lastHere(latest.lastHere)}`;
  return (
    <>
      <Fill>{(above) => <Roster {...roster} size={above} />}</Fill>
      <Paragraph text={line} width={size.columns} isCentred color={COLOUR.note} />
    </>
  );
}

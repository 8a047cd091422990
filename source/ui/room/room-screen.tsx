import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { type Link, offerOf, type Snapshot } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import type { Invitation } from '../../messages/hosting.ts';
import { offerText } from '../../messages/play.ts';
import type { Choice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import type { RoomProps } from '../props.ts';
import { GameScreen } from '../screens/game-screen.tsx';
import { PauseScreen } from '../screens/pause-screen.tsx';
import { SpellingScreen } from '../spelling/spelling-screen.tsx';
import { offered } from './actions.ts';
import { ClassPracticeScreen } from './class-practice-screen.tsx';
import { ClassTestScreen } from './class-test-screen.tsx';
import { DoorScreen } from './door-screen.tsx';
import { GuestsLobby, HostsLobby, JoiningScreen } from './lobby-screen.tsx';
import { PeopleScreen } from './people-screen.tsx';
import { RaceScreen } from './race-screen.tsx';
import { RoomFrame } from './room-frame.tsx';

type Props = {
  readonly link: Link;
  readonly onLeave: () => void;
  /** A guest has none of these. */
  readonly invitation?: Invitation;
  readonly onChange?: () => void;
  readonly onSnapshot?: (snapshot: Snapshot) => void;
};

/** Draws one person's time in a room. It is given only their link, so no screen of a guest's can hold a secret. */
export function RoomScreen(props: Props): ReactElement {
  const { link, invitation, onSnapshot } = props;
  const snapshot = useSyncExternalStore(link.subscribe, link.snapshot);
  useEffect(() => onSnapshot?.(snapshot), [snapshot, onSnapshot]);
  return (
    <RoomFrame snapshot={snapshot} send={link.send} invitation={invitation}>
      <CurrentScreen
        key={`${snapshot.room?.gameNumber} ${snapshot.screen.type}`}
        {...props}
        snapshot={snapshot}
      />
    </RoomFrame>
  );
}

function CurrentScreen({
  snapshot,
  link,
  invitation,
  onLeave,
  onChange,
}: Props & { readonly snapshot: Snapshot }): ReactElement | null {
  const { screen } = snapshot;
  const { send } = link;
  const messages = useMessages();
  const { menu } = messages.roomScreens;
  const [page, setPage] = useState<'pause' | 'people' | 'joining'>();
  const back = (): void => setPage(undefined);
  const onPause = (): void => setPage('pause');
  const onPeople = (): void => setPage('people');
  const common = { snapshot, send, onPause, onLeave, onChange };

  if (page === 'people') return <PeopleScreen snapshot={snapshot} send={send} onBack={back} />;
  if (page === 'joining' && invitation) {
    const actions = offered(common, 'lock', messages);
    return <JoiningScreen {...{ snapshot, invitation, actions }} onEscape={back} />;
  }
  if (page === 'pause') {
    const joining =
      screen.type === 'lobby' ? [] : [{ label: menu.joining, choose: () => setPage('joining') }];
    const choices: Choice[] = invitation
      ? [{ label: menu.people, choose: onPeople }, ...joining, { label: menu.close, choose: onLeave }]
      : [{ label: menu.leave, choose: onLeave }];
    return <PauseScreen snapshot={snapshot} send={send} choices={choices} onResume={back} />;
  }
  switch (screen.type) {
    case 'gone':
      return null;
    case 'lobby':
      if (!invitation) return <GuestsLobby {...common} screen={screen} />;
      return <HostsLobby {...common} screen={screen} invitation={invitation} onPeople={onPeople} />;
    case 'board':
      return (
        <GameScreen
          {...common}
          screen={screen}
          review={link.review}
          buttons={buttonsAfterDuel({ ...common, screen }, messages)}
          onLeave={invitation ? onPause : onLeave}
        />
      );
    case 'spelling':
      return <SpellingScreen {...common} screen={screen} onLeave={onPause} />;
    case 'race':
      return <RaceScreen {...common} screen={screen} />;
    case 'class-practice':
      return <ClassPracticeScreen {...common} screen={screen} />;
    case 'class-test':
      return <ClassTestScreen {...common} screen={screen} />;
    default:
      return <DoorScreen {...common} screen={screen} />;
  }
}

function buttonsAfterDuel(
  { snapshot, send, onChange, onLeave }: RoomProps<unknown>,
  messages: Messages,
): Choice[] {
  const again = offerOf(snapshot, 'again');
  if (!again || !onChange) return [];
  return [
    { label: offerText(again, messages), choose: () => send({ type: 'again' }) },
    { label: messages.roomScreens.changeGame, choose: onChange },
    { label: messages.roomScreens.close, choose: onLeave },
  ];
}

import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { type Link, offerOf, type Snapshot } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import type { Invitation } from '../../messages/hosting.ts';
import { offerText } from '../../messages/play.ts';
import { useQuitGuard } from '../display.ts';
import type { Choice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import type { RoomProps } from '../props.ts';
import { GameScreen } from '../screens/game-screen.tsx';
import { useHalfTyped } from '../spelling/half-typed.ts';
import { SpellingScreen } from '../spelling/spelling-screen.tsx';
import { ClassPracticeScreen } from './class-practice-screen.tsx';
import { ClassTestScreen } from './class-test-screen.tsx';
import { DoorScreen } from './door-screen.tsx';
import { GuestsLobby, HostsLobby } from './lobby-screen.tsx';
import { RaceScreen } from './race-screen.tsx';
import { RoomFrame } from './room-frame.tsx';
import { hasUncollectedAnswers, type MenuPage, RoomMenu } from './room-menu.tsx';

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
  const [page, setPage] = useState<MenuPage>();
  const typed = useHalfTyped(snapshot);
  useQuitGuard(() => setPage('quitting'), page !== 'quitting' && hasUncollectedAnswers(snapshot));
  if (page) return <RoomMenu {...{ snapshot, send, page, invitation, onLeave }} onPage={setPage} />;

  const onPause = (): void => setPage('menu');
  const onPeople = (): void => setPage('people');
  const common = { snapshot, send, onPause, onLeave, onChange };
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
      return <SpellingScreen {...common} screen={screen} typed={typed} onLeave={onPause} />;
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

import { type ReactElement, useState } from 'react';
import type { RoomView, Screen } from '../match/snapshot.ts';
import { titleText } from '../messages/play.ts';
import { GameContext } from './context.ts';
import type { GuestSession, SessionState } from './guest-session.ts';
import { useMessages } from './language.tsx';
import { Header } from './parts/frame.tsx';
import { NewsBar } from './parts/news.tsx';
import { Question } from './parts/question.tsx';
import { Say } from './parts/remark.tsx';
import { BoardScreen } from './screens/board.tsx';
import { ConnectingScreen } from './screens/connecting.tsx';
import { GoneScreen, KeyScreen, KnockingScreen, NameScreen } from './screens/door.tsx';
import { LobbyScreen } from './screens/lobby.tsx';
import { PracticeScreen } from './screens/practice.tsx';
import { RaceScreen } from './screens/race.tsx';
import { TestScreen } from './screens/test.tsx';

type Props = { readonly session: GuestSession; readonly state: SessionState };

export function App({ session, state: { snapshot, connection, unanswered, missed } }: Props): ReactElement {
  const messages = useMessages();
  if (!snapshot) return <ConnectingScreen connection={connection} />;
  const { title, screen, room } = snapshot;
  const isGone = screen.type === 'gone';
  const { lost } = messages.page.connection;
  return (
    <GameContext value={{ snapshot, unanswered, missed, send: (intent) => session.send(intent) }}>
      <Header title={titleText(title, messages)}>
        {room?.you && !isGone && <You you={room.you} onLeave={() => session.leave()} />}
        <NewsBar />
        {connection !== 'open' && !isGone && (
          <p className="cut-off paint-bad">
            {lost}
            <Say>{lost}</Say>
          </p>
        )}
      </Header>
      <Body key={room?.gameNumber} screen={screen} session={session} />
    </GameContext>
  );
}

function Body({
  screen,
  session,
}: {
  readonly screen: Screen;
  readonly session: GuestSession;
}): ReactElement | undefined {
  switch (screen.type) {
    case 'name':
      return <NameScreen lastName={session.name} />;
    case 'key':
      return <KeyScreen name={screen.name} isAway={screen.isAway} />;
    case 'knocking':
      return <KnockingScreen name={screen.name} />;
    case 'gone':
      return <GoneScreen gone={screen} onReturn={() => session.enter()} />;
    case 'lobby':
      return <LobbyScreen lobby={screen} />;
    case 'board':
      return <BoardScreen board={screen} />;
    case 'race':
      return <RaceScreen race={screen} />;
    case 'spelling':
      return screen.sheet ? (
        <TestScreen spelling={screen} sheet={screen.sheet} />
      ) : (
        <PracticeScreen spelling={screen} />
      );
    case 'class-practice':
    case 'class-test':
      return undefined;
  }
}

type YouProps = { readonly you: NonNullable<RoomView['you']>; onLeave(): void };

function You({ you: { name, key }, onLeave }: YouProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const text = useMessages().page.you;
  return (
    <>
      <p className="you">
        <bdi>{name}</bdi> <span>{text.key(key)}</span>
      </p>
      <button type="button" className="link" onClick={() => setAsking(true)}>
        {text.leave}
      </button>
      {isAsking && (
        <Question heading={text.askLeave} yes={text.leave} onYes={onLeave} onClose={() => setAsking(false)}>
          {text.wayBack(name, key)}
        </Question>
      )}
    </>
  );
}

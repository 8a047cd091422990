import { type ReactElement, useState } from 'react';
import type { RoomView, Screen } from '../match/snapshot.ts';
import { titleText } from '../messages/play.ts';
import { TableContext } from './context.ts';
import { Card, Header } from './parts/frame.tsx';
import { Question } from './parts/question.tsx';
import { Say } from './parts/remark.tsx';
import { BoardScreen } from './screens/board.tsx';
import { GoneScreen, KeyScreen, KnockingScreen, NameScreen } from './screens/door.tsx';
import { LobbyScreen } from './screens/lobby.tsx';
import { RaceScreen } from './screens/race.tsx';
import { SpellingScreen } from './screens/spelling.tsx';
import type { Seat, SeatState } from './seat.ts';

const CUT_OFF = 'Cut off from the host. Trying again…';

export function App({ seat, state }: { readonly seat: Seat; readonly state: SeatState }): ReactElement {
  const { snapshot, line, unanswered } = state;
  if (!snapshot) {
    return (
      <>
        <Header />
        <Card heading="Connecting…">{line === 'cut' && <p>The host is not answering. Trying again…</p>}</Card>
      </>
    );
  }
  const { title, screen, room } = snapshot;
  const isGone = screen.type === 'gone';
  return (
    <TableContext value={{ snapshot, unanswered, send: (intent) => seat.send(intent) }}>
      <Header title={titleText(title)}>
        {room?.you && !isGone && <You you={room.you} seat={seat} />}
        {line === 'cut' && !isGone && (
          <p className="cut-off paint-bad">
            {CUT_OFF}
            <Say>{CUT_OFF}</Say>
          </p>
        )}
      </Header>
      <Body key={room?.gameNumber} screen={screen} seat={seat} />
    </TableContext>
  );
}

function Body({ screen, seat }: { readonly screen: Screen; readonly seat: Seat }): ReactElement | undefined {
  switch (screen.type) {
    case 'name':
      return <NameScreen lastName={seat.name} />;
    case 'key':
      return <KeyScreen name={screen.name} isAway={screen.isAway} />;
    case 'knocking':
      return <KnockingScreen name={screen.name} />;
    case 'gone':
      return <GoneScreen gone={screen} onReturn={() => seat.enter()} />;
    case 'lobby':
      return <LobbyScreen lobby={screen} />;
    case 'board':
      return <BoardScreen board={screen} />;
    case 'race':
      return <RaceScreen race={screen} />;
    case 'spelling':
      return <SpellingScreen spelling={screen} />;
    case 'class-practice':
    case 'class-test':
      return undefined;
  }
}

type YouProps = { readonly you: NonNullable<RoomView['you']>; readonly seat: Seat };

function You({ you: { name, key }, seat }: YouProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const wayBack = `To take your seat back, join as ${name} with the key ${key}.`;
  return (
    <>
      <p className="you">
        <bdi>{name}</bdi> <span>Key {key}</span>
      </p>
      <button type="button" className="link" onClick={() => setAsking(true)}>
        Leave
      </button>
      {isAsking && (
        <Question
          heading="Leave the game?"
          yes="Leave"
          onYes={() => seat.leave()}
          onClose={() => setAsking(false)}
        >
          {wayBack}
        </Question>
      )}
    </>
  );
}

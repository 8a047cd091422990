import type { ReactElement } from 'react';
import type { Lobby } from '../../match/snapshot.ts';
import { en } from '../../messages/en/index.ts';
import { problemText } from '../../messages/problem.ts';
import { lobbyText, waitingText } from '../../messages/room.ts';
import { useTable } from '../context.ts';
import { Actions } from '../parts/actions.tsx';
import { Card, Panel } from '../parts/frame.tsx';
import { paintClass } from '../parts/paint.ts';
import { Remark } from '../parts/remark.tsx';

export function LobbyScreen({ lobby }: { readonly lobby: Lobby }): ReactElement {
  const { snapshot } = useTable();
  const { room, problem } = snapshot;
  const waiting = waitingText(snapshot);
  const people = room?.people ?? [];
  return (
    <Card heading="You are in!">
      <p>{lobbyText(lobby)}</p>
      <Remark paint="note">{waiting}</Remark>
      <Remark paint="bad">{problem && problemText(problem, en)}</Remark>
      <Panel name="people" title="In the room" aside={`${people.length}`}>
        <ul>
          {people.map(({ name, isAway }, seat) => (
            <li key={name} className={paintClass(isAway ? 'quiet' : seat)}>
              <bdi>{name}</bdi>
              {(isAway || name === room?.you?.name) && <small> {isAway ? 'away' : 'you'}</small>}
            </li>
          ))}
        </ul>
      </Panel>
      {room?.you && <p className="quiet">Your key, {room.you.key}, gets your seat back on another phone.</p>}
      <Actions />
    </Card>
  );
}

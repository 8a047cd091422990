import type { ReactElement } from 'react';
import type { Lobby } from '../../match/snapshot.ts';
import { displayName } from '../../messages/names.ts';
import { lobbyText, waitingText } from '../../messages/room.ts';
import { useGame } from '../context.ts';
import { useMessages } from '../language.tsx';
import { Actions } from '../parts/actions.tsx';
import { Notice, Panel } from '../parts/frame.tsx';
import { Undelivered } from '../parts/missed.tsx';
import { paintClass } from '../parts/paint.ts';
import { Refusal, Remark } from '../parts/remark.tsx';

export function LobbyScreen({ lobby }: { readonly lobby: Lobby }): ReactElement {
  const { snapshot, missed } = useGame();
  const messages = useMessages();
  const { lobby: text, scores } = messages.page;
  const { room } = snapshot;
  const people = room?.people ?? [];
  return (
    <Notice heading={text.welcome}>
      <p>{lobbyText(lobby, messages)}</p>
      <Remark paint="note">{waitingText(snapshot, messages)}</Remark>
      <Refusal />
      <Undelivered intents={missed} />
      <Panel name="people" title={text.people} aside={`${people.length}`}>
        <ul>
          {people.map(({ name, isAway }, seat) => (
            <li key={name} className={paintClass(isAway ? 'quiet' : seat)}>
              <bdi>{displayName(name, messages)}</bdi>
              {(isAway || name === room?.you?.name) && <small> {isAway ? scores.away : scores.you}</small>}
            </li>
          ))}
        </ul>
      </Panel>
      {room?.you && <p className="quiet">{text.aboutKey(room.you.key)}</p>}
      <Actions />
    </Notice>
  );
}

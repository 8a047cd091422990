import { useApp } from 'ink';
import type { ReactElement } from 'react';
import type { Link } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { MessagesContext } from './messages.ts';
import { show } from './mount/show.ts';
import { RoomScreen } from './room/room-screen.tsx';

/** Resolves when the guest leaves, or `stop` aborts. */
export function showGuest(
  link: Link,
  terminal: Terminal,
  stop: AbortSignal,
  messages: Messages,
): Promise<void> {
  const app = (
    <MessagesContext value={messages}>
      <GuestApp link={link} />
    </MessagesContext>
  );
  return show(app, terminal, stop, () => messages);
}

export function GuestApp({ link }: { readonly link: Link }): ReactElement {
  const { exit } = useApp();
  return <RoomScreen link={link} onLeave={() => exit()} />;
}

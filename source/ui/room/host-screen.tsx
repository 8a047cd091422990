import { type ReactElement, useState } from 'react';
import type { Snapshot } from '../../match/snapshot.ts';
import type { Destination, Form, RoomVisit } from '../../setup/destination.ts';
import { useDisplay } from '../display.ts';
import { FormScreen } from '../form/form-screen.tsx';
import { RoomScreen } from './room-screen.tsx';

type Props = {
  readonly visit: RoomVisit;
  readonly onGo: (destination: Destination) => void;
  readonly onSnapshot: (snapshot: Snapshot) => void;
};

/** Draws the host's room, and the page on which they choose its next game. */
export function HostScreen({
  visit: { room, invitation, change, close },
  onGo,
  onSnapshot,
}: Props): ReactElement {
  const { hold } = useDisplay();
  const [form, setForm] = useState<Form>();
  if (form) return <FormScreen form={form} onStart={onGo} onBack={() => setForm(undefined)} />;
  return (
    <RoomScreen
      link={room.host}
      invitation={invitation}
      onChange={() => hold(change().then(setForm))}
      onLeave={() => hold(close().then(() => onGo({ type: 'menu' })))}
      onSnapshot={onSnapshot}
    />
  );
}

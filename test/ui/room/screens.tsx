import { onTestFinished } from 'vitest';
import { en } from '../../../source/messages/en/index.ts';
import { App, arriveAt } from '../../../source/ui/app.tsx';
import { Farewell } from '../../../source/ui/farewell.ts';
import { GuestApp } from '../../../source/ui/guest-app.tsx';
import { MessagesContext } from '../../../source/ui/messages.ts';
import { show } from '../../../source/ui/mount/show.ts';
import { fakeTerminal } from '../../support/fake-terminal.ts';
import { openRoom } from '../../support/hosting.ts';
import { testMachine } from '../../support/machine.ts';

export const PLANET = ['planet', 'It goes round a star'];
export const [START, NEXT, END] = ['start', 'next', 'end'].map((type) => ({ type }));

const NAMES = 'Ben Cara Dev Eli Fay Gus Hana Isla Jon Kofi Lena Musa Noor Olu Pia Quin Rosa'.split(' ');

/** Ben, Cara and so on, and then Ben B, Cara B and so on. */
export const namesOf = (count) =>
  Array.from({ length: count }, (_, place) =>
    `${NAMES[place % NAMES.length]} ${' BCDEF'[Math.floor(place / NAMES.length)]}`.trim(),
  );

function windowOf({ size: [columns, rows] = [80, 24], abilities }) {
  return fakeTerminal(columns, rows, abilities);
}

/** Shows the whole app on an emulated terminal. */
export async function showApp(machine, destination, window) {
  const terminal = windowOf(window);
  const first = await arriveAt(destination);
  const closing = new AbortController();
  const app = <App machine={machine} first={first} warnings={[]} farewell={new Farewell()} />;
  const shown = show(app, terminal, closing.signal);
  onTestFinished(() => closing.abort() ?? shown);
  return terminal;
}

/** A real room, with the host's whole app on an emulated terminal. Other options are those of `openRoom`. */
export async function openScreens({ size, abilities, messages = en, ...options } = {}) {
  const machine = { ...(options.machine ?? testMachine()), messages };
  const opened = await openRoom({ frontEnd: 'full-screen', ...options, machine });
  const host = await showApp(opened.machine, opened.visit, { size, abilities });

  /** A guest on a terminal of their own, at the door if no name is given. */
  function guest(name, window = {}) {
    const link = opened.join(name, { hasFullScreen: true });
    const terminal = windowOf(window);
    const stop = new AbortController();
    const closed = show(
      <MessagesContext value={messages}>
        <GuestApp link={link} />
      </MessagesContext>,
      terminal,
      stop.signal,
    ).then(link.leave);
    const drop = () => stop.abort() ?? closed;
    onTestFinished(drop);
    return Object.assign(terminal, { link, drop });
  }
  return { ...opened, host, guest, crowd: (count) => namesOf(count).map((name) => opened.join(name)) };
}

import { setFlagsFromString } from 'node:v8';
import type { Entrance, GuestLink } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import { messagesFor } from '../messages/locales.ts';
import { problemText } from '../messages/problem.ts';
import { farewellLines } from '../messages/room.ts';
import { InputEnded } from '../plain/dialogue.ts';
import { Follower } from '../plain/follower.ts';
import { addressesFor } from '../remote/addresses.ts';
import { Gate } from '../remote/gate.ts';
import { newJoinCode } from '../remote/join-code.ts';
import { openSshServer } from '../remote/ssh/server.ts';
import type { Visitor } from '../remote/ssh/visitor.ts';
import { openWebServer } from '../remote/web/server.ts';
import type { Listening, Machine, Served } from '../setup/machine.ts';
import { HIGHEST_PORT } from '../setup/values.ts';
import { beforeExit } from './exit.ts';

/** Puts a room on the network, for ssh and for browsers, behind one code. */
export async function serve(
  { root, folder, messages }: Machine,
  listening: Listening,
  entrance: Entrance,
  onClose: () => void,
): Promise<Served> {
  const { address, code = newJoinCode(root), isWebPortFixed: isPortFixed } = listening;
  const gate = new Gate(code);
  const ssh = await openSshServer({
    port: listening.port,
    address,
    folder,
    gate,
    messages,
    welcome: (visitor) => welcome(entrance, visitor),
  });
  const port = listening.webPort ?? (ssh.port < HIGHEST_PORT ? ssh.port + 1 : 0);
  const web = await openWebServer({ root, port, address, isPortFixed, gate, entrance }).catch(
    async (error: unknown) => {
      await ssh.close();
      throw error;
    },
  );
  // Every Ink tree listens to the process, and past ten Node would print a warning.
  process.setMaxListeners(0);
  // A class's screens leave megabytes of garbage a second, and V8 would let its heap grow fourfold between collections.
  setFlagsFromString('--heap-growing-percent=30');
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => {
    if (!closed) onClose();
    closed ??= Promise.all([ssh.close(), web.close()]).then(() => {});
    return closed;
  };
  beforeExit(close);
  const { fingerprint } = ssh;
  return {
    invitation: { code, port: ssh.port, webPort: web.port, fingerprint, addresses: addressesFor(address) },
    close,
  };
}

/** Gives an ssh guest one of the front ends. Whatever goes wrong ends this visit alone, and its cause stays here. */
export async function welcome(entrance: Entrance, visitor: Visitor): Promise<void> {
  const { terminal, dialogue, gone } = visitor;
  const link = entrance({ hasFullScreen: terminal !== undefined });
  const ended = new AbortController();
  link.subscribe(() => {
    const { screen, room } = link.snapshot();
    if (room || screen.type === 'knocking') visitor.markSeated();
    if (screen.type === 'gone') ended.abort();
  });
  gone.addEventListener('abort', link.leave, { once: true });
  try {
    // A guest with neither the full screen nor a screen reader may be a script, so they get English.
    const isPerson = terminal !== undefined || dialogue.streams.isSpoken;
    dialogue.messages = await (isPerson ? messagesFor(visitor.tag, dialogue.messages) : messagesFor('en'));
    if (terminal)
      await (await import('../ui/guest-app.tsx')).showGuest(link, terminal, ended.signal, dialogue.messages);
    else await new Follower(dialogue, link, { isHosted: true }).follow();
    visitor.dismiss(farewellOn(link, dialogue.messages));
  } catch (error) {
    const farewell = farewellOn(link, dialogue.messages);
    if (error instanceof InputEnded)
      visitor.dismiss([problemText(error.facts, dialogue.messages), ...farewell], 1);
    else visitor.dismiss([problemText({ code: 'faultOnGuestScreen' }, dialogue.messages)], 1);
  }
}

function farewellOn(link: GuestLink, messages: Messages): readonly string[] {
  link.leave();
  const { screen } = link.snapshot();
  return screen.type === 'gone' ? farewellLines(screen, messages) : [];
}

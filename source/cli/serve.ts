import { isOver } from '../engine/game.ts';
import type { Guest, Lobby } from '../match/lobby.ts';
import { HOST_HAS_LEFT, lastWordsOn, seatKeptText } from '../messages/hosting.ts';
import { InputEnded } from '../plain/dialogue.ts';
import { attend } from '../plain/lobby.ts';
import { addressesFor } from '../remote/addresses.ts';
import { Gate } from '../remote/gate.ts';
import { newJoinCode } from '../remote/join-code.ts';
import { openSshServer } from '../remote/ssh/server.ts';
import type { Visitor } from '../remote/ssh/visitor.ts';
import type { Hosting, HostRequest } from '../setup/hosting.ts';
import type { Machine } from '../storage/machine.ts';
import { beforeExit } from './exit.ts';

const CAN_GO_ON = 'The game is saved, and the host can open it again.';
const FAULT = 'Something went wrong on your screen. Join again to go on.';

/** Puts a lobby on the network, with one of the front ends for each guest. */
export async function serve(machine: Machine, { endpoint, createLobby }: HostRequest): Promise<Hosting> {
  const code = newJoinCode(machine.root);
  const server = await openSshServer({
    ...endpoint,
    folder: machine.folder,
    gate: new Gate(code),
    welcome: (visitor) => welcome(lobby, visitor),
  });
  const { port, fingerprint } = server;
  const invitation = { code, port, fingerprint, addresses: addressesFor(endpoint.address) };
  const lobby = createLobby();
  // Every Ink tree listens to the process, and past ten Node would print a warning.
  process.setMaxListeners(0);
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => {
    lobby.close();
    closed ??= server.close();
    return closed;
  };
  beforeExit(close);
  return { type: 'lobby', lobby, invitation, close };
}

/** Whatever goes wrong here ends this visit alone, and its cause stays with the host. */
export async function welcome(lobby: Lobby, visitor: Visitor): Promise<void> {
  const { terminal, dialogue, gone } = visitor;
  const guest: Guest = { name: undefined, hasFullScreen: visitor.hasFullScreen };
  const unsubscribe = lobby.subscribe(() => guest.name && visitor.markSeated());
  const stop = AbortSignal.any([gone, lobby.closed]);
  try {
    if (terminal) await (await import('../ui/lobby/guest-app.tsx')).showGuest(lobby, guest, terminal, stop);
    else await attend(lobby, guest, dialogue, stop);
    visitor.dismiss(farewellTo(guest, lobby));
  } catch (error) {
    visitor.dismiss(error instanceof InputEnded ? [error.message, ...farewellTo(guest, lobby)] : [FAULT], 1);
  } finally {
    unsubscribe();
    lobby.leave(guest);
  }
}

function farewellTo(guest: Guest, lobby: Lobby): string[] {
  const { match } = lobby;
  const { name, hasFullScreen } = guest;
  const ending = match && name && hasFullScreen ? lastWordsOn(match.game, match.plan.origin) : [];
  const canGoOn = match?.isSaved && !isOver(match.game);
  if (lobby.closed.aborted) return [...ending, ...(canGoOn ? [CAN_GO_ON] : []), HOST_HAS_LEFT];
  const keepsSeat = match && name && !isOver(match.game) && lobby.viewerOf(guest).seats.length > 0;
  return [...ending, keepsSeat ? seatKeptText(name) : 'You have left the game.'];
}

import { isOver } from '../engine/game.ts';
import type { Lobby } from '../match/lobby.ts';
import { HOST_HAS_LEFT, lastWordsOn, seatKeptText } from '../messages/hosting.ts';
import { InputEnded } from '../plain/dialogue.ts';
import { attend } from '../plain/lobby.ts';
import { openServer } from '../remote/server.ts';
import type { Visitor } from '../remote/visitor.ts';
import type { Hosting, HostRequest } from '../setup/hosting.ts';
import type { Machine } from '../storage/machine.ts';
import { beforeExit } from './exit.ts';

const CAN_GO_ON = 'The game is saved, and the host can open it again.';
const FAULT = 'Something went wrong on your screen. Join again to go on.';

/** Puts a lobby on the network, with one of the front ends for each guest. */
export async function serve(machine: Machine, { endpoint, createLobby }: HostRequest): Promise<Hosting> {
  const server = await openServer(machine, endpoint, (visitor) => welcome(lobby, visitor));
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
  return { type: 'lobby', lobby, invitation: server.invitation, close };
}

/** Whatever goes wrong here ends this visit alone, and its cause stays with the host. */
export async function welcome(lobby: Lobby, visitor: Visitor): Promise<void> {
  const { terminal, dialogue, gone } = visitor;
  const stop = AbortSignal.any([gone, lobby.closed]);
  try {
    if (terminal) await (await import('../ui/lobby/guest-app.tsx')).showGuest(lobby, visitor, terminal, stop);
    else await attend(lobby, visitor, dialogue, stop);
    visitor.dismiss(farewellTo(visitor, lobby));
  } catch (error) {
    visitor.dismiss(
      error instanceof InputEnded ? [error.message, ...farewellTo(visitor, lobby)] : [FAULT],
      1,
    );
  } finally {
    lobby.leave(visitor);
  }
}

function farewellTo(visitor: Visitor, lobby: Lobby): string[] {
  const { match } = lobby;
  const { name, hasFullScreen } = visitor;
  const ending = match && name && hasFullScreen ? lastWordsOn(match.game, match.plan.origin) : [];
  const canGoOn = match?.isSaved && !isOver(match.game);
  if (lobby.closed.aborted) return [...ending, ...(canGoOn ? [CAN_GO_ON] : []), HOST_HAS_LEFT];
  const keepsSeat = match && name && !isOver(match.game) && lobby.viewerOf(visitor).seats.length > 0;
  return [...ending, keepsSeat ? seatKeptText(name) : 'You have left the game.'];
}

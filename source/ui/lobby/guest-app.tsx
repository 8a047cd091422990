import { useApp } from 'ink';
import type { ReactElement } from 'react';
import type { Guest, Lobby } from '../../match/lobby.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { show } from '../mount/show.ts';
import { GameScreen } from '../screens/game-screen.tsx';
import { useLobby } from './use-lobby.ts';
import { NameScreen, WaitingScreen } from './waiting-screens.tsx';

/** Resolves when the guest leaves, or `stop` aborts. */
export function showGuest(lobby: Lobby, guest: Guest, terminal: Terminal, stop: AbortSignal): Promise<void> {
  return show(<GuestApp lobby={lobby} guest={guest} />, terminal, stop);
}

/** All that a guest can reach. It is given no machine, so no screen of theirs can show a file or a record. */
function GuestApp({ lobby, guest }: { readonly lobby: Lobby; readonly guest: Guest }): ReactElement {
  const { exit } = useApp();
  useLobby(lobby);
  const leave = (): void => exit();
  const { match, gameNumber } = lobby;
  if (guest.name === undefined) return <NameScreen lobby={lobby} guest={guest} onLeave={leave} />;
  if (!match) return <WaitingScreen lobby={lobby} guest={guest} onLeave={leave} />;
  return <GameScreen key={gameNumber} match={match} viewer={lobby.viewerOf(guest)} onLeave={leave} />;
}
